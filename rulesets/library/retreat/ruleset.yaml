format: 1
name: retreat
title: Retreat and advance after combat
uses: [movement]
