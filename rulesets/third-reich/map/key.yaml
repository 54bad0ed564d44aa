# Rows run from A to Z and then from AA to NN. A number keeps to a line running south-east.
grid:
  orientation: pointy
  stagger: slant
  lettering: doubled

terrain:
  qattara:
    title: Qattara Depression
    color: "#d9c79c"
    symbol: hatch
    symbol_color: "#7d6a45"
    needs: land

features:
  maginot: {title: Maginot Line, on: hexes, symbol: bunker, color: "#2f5d9e", needs: land}
  westwall: {title: Westwall, on: hexes, symbol: bunker, color: "#3a352f", needs: land}
  narrows:
    title: Impassable narrows
    on: hexsides
    symbol: dotted
    color: "#17456b"
    size: 0.7
    surface: water
  # It has no `surface`, because that would make both its hexes coast.
  backwater:
    {title: Impassable backwater, on: hexsides, symbol: stream, color: "#6ca6cc", size: 2.6}
  # Unlike `arrow`, it leaves the hexside as it is: a canal stays a canal.
  crossing: {title: Crossing arrow, on: hexsides, symbol: arrow, color: "#c62828"}
