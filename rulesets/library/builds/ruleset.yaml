format: 1
name: builds
title: Building units from a pool
uses: [deployment]
