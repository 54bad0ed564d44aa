# A country's side is the one that it fights on once it is at war. Without a side it is neutral.

calendar:
  periods: [spring, summer, fall, winter]
  also: {autumn: fall}

sides:
  Axis: {color: "#9a9fa6"}
  Allies: {color: "#c9b27c"}

countries:
  # The major powers.
  Germany: {side: Axis, color: "#8f969e"}
  Italy: {side: Axis, color: "#a9c79a"}
  Britain: {side: Allies, color: "#d9b380"}
  France: {side: Allies, color: "#92b4e0"}
  USSR: {side: Allies, color: "#d98c74", also: [Russia, Soviet Union]}
  USA: {side: Allies, color: "#a3ad6a"}

  # Germany's minor allies, and Britain's associated minor.
  Bulgaria: {side: Axis, color: "#b7c4b0"}
  Finland: {side: Axis, color: "#dfe5ea"}
  Hungary: {side: Axis, color: "#c3b7cf"}
  Rumania: {side: Axis, color: "#e3d68a", also: [Romania]}
  Poland: {side: Allies, color: "#e8b4bc"}

  # The two states that the fall of France may leave. They have no hexes of their own.
  Vichy French: {color: "#7f93b0"}
  Free French: {color: "#b5cdf0"}

  # Neutrals.
  Arabia: {}
  Baltic States: {}
  Belgium: {}
  Denmark: {}
  Greece: {}
  Ireland: {}
  Luxembourg: {}
  Netherlands: {}
  Norway: {}
  Persia: {}
  Portugal: {}
  Spain: {}
  Sweden: {}
  Turkey: {}
  Yugoslavia: {}

  # Colonies, in the colour of the power that holds them in 1939.
  Albania: {color: "#a9c79a"}
  Libya: {color: "#a9c79a"}
  Algeria: {color: "#92b4e0"}
  Lebanon-Syria: {color: "#92b4e0"}
  Morocco: {color: "#92b4e0"}
  Tunisia: {color: "#92b4e0"}
  Egypt: {color: "#d9b380"}
  Iraq: {color: "#d9b380"}
  Palestine: {color: "#d9b380"}
  Transjordan: {color: "#d9b380"}
