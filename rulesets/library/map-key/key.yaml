# The terrain and features that most hex maps have. A map's legend shows only those it uses.

terrain:
  clear: {title: Clear, color: "#f6f0d6", default: true}
  sea: {title: Sea, color: "#93bfd8", water: true}
  lake: {title: Lake, color: "#93bfd8", water: true}
  desert: {title: Desert, color: "#f0dfae", symbol: dots, symbol_color: "#b59a58", needs: land}
  forest: {title: Forest, color: "#c2d4a0", symbol: trees, symbol_color: "#4d7040", needs: land}
  rough: {title: Rough, color: "#e2d4ac", symbol: hills, symbol_color: "#8a7048", needs: land}
  mountain: {title: Mountain, color: "#d9c197", symbol: peaks, symbol_color: "#6b5136", needs: land}
  swamp: {title: Swamp, color: "#cddcbc", symbol: reeds, symbol_color: "#43705f", needs: land}

features:
  # In hexes.
  place: {title: Place, on: hexes}
  label: {title: Label, on: hexes, symbol: text, color: "#2c6088"}
  city: {title: City, on: hexes, symbol: dot, color: "#26221e", needs: land}
  capital: {title: Capital, on: hexes, symbol: star, color: "#26221e", needs: land}
  objective:
    {title: Objective, on: hexes, symbol: ring, color: "#b3261e", label_color: "#9c1c15"}
  port: {title: Port, on: hexes, symbol: anchor, color: "#17456b", needs: coast}
  beach: {title: Beach, on: hexes, symbol: sand, color: "#ecc861", needs: coast}
  fortress: {title: Fortress, on: hexes, symbol: fort, color: "#3a352f", needs: land}
  inlet: {title: Inlet, on: hexes, surface: shore, needs: land}

  # Along hexsides.
  river: {title: River, on: hexsides, symbol: stream, color: "#3d84b8", needs: land}
  canal: {title: Canal, on: hexsides, symbol: ties, color: "#3d84b8", needs: land}
  border: {title: Boundary, on: hexsides, symbol: dashed, color: "#8c2f39"}
  barrier: {title: Impassable hexside, on: hexsides, symbol: solid, color: "#4a4f57", size: 1.5}
  water: {title: All-sea hexside, on: hexsides, surface: water}
  shore: {title: Coastal hexside, on: hexsides, surface: shore}
  arrow: {title: Crossing arrow, on: hexsides, symbol: arrow, color: "#c62828", surface: water}

  # From the middle of one hex to the next.
  road: {title: Road, on: paths, symbol: solid, color: "#9a6432", needs: land}
  railway: {title: Railway, on: paths, symbol: ties, color: "#33302c", needs: land}

  # Around regions.
  front: {title: Front, on: regions, symbol: dotted, color: "#b3261e"}
