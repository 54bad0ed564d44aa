format: 1
name: third-reich
title: Rise and Decline of the Third Reich
uses: [map-key]
