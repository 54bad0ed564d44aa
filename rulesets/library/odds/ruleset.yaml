format: 1
name: odds
title: Odds ratios and column shifts
