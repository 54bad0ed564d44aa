format: 1
name: movement
title: Movement, with costs by terrain and hexside
uses: [enemies]
