format: 1
name: supply
title: Lines of supply
uses: [enemies]
