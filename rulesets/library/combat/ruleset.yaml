format: 1
name: combat
title: Attacks at odds, on a results table
uses: [odds, retreat]
