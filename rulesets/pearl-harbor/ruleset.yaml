format: 1
name: pearl-harbor
title: Pearl Harbor
uses: [map-key, movement]
