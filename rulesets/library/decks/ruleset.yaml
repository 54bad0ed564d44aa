format: 1
name: decks
title: A deck of cards or a cup of chits
