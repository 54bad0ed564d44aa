grid: {orientation: flat, stagger: even}

calendar:
  periods: [spring, summer, fall, winter]
  assumed: The article names only the end of 1942.

features:
  convoy_route: {title: Convoy route, on: paths, symbol: dashed, color: "#17456b"}

sides:
  Japanese: {}
  UN: {}
countries:
  Japan: {side: Japanese, code: JPN, color: "#e8b04a"}
  Britain: {side: UN, code: UK, color: "#d99a9a"}

unit_fields:
  arm: {type: [naval, air]}
  factors: {type: number, assumed: The article gives no unit's strength.}
  speed: {type: number, assumed: The article gives no unit's movement points.}
unit_types:
  battleship: {arm: naval, factors: 4, speed: 5, symbol: naval, face: 4-5}
  cruiser: {arm: naval, factors: 2, speed: 6, symbol: naval, face: 2-6}
  bomber: {arm: air, factors: 4, speed: 8, symbol: air, face: 4-8}
  torpedo_bomber: {arm: air, factors: 3, speed: 5, symbol: air, face: 3-5}
  flying_boat: {arm: air, factors: 1, speed: 10, symbol: air, face: 1-10}

pools:
  Japan:
    start: {battleship: 2, cruiser: 2, bomber: 2, torpedo_bomber: 1, flying_boat: 1}
  Britain:
    start: {battleship: 3, cruiser: 2, torpedo_bomber: 1}

scenarios:
  indian-ocean:
    title: The Indian Ocean, 1942 to 1943
    date: spring 1942
    ends: winter 1943
    treasury: {Japan: 2, Britain: 3}
    assumed: The article has no scenario.
    setup:
      Japan:
        - {at: Singapore, units: {battleship: 2}}
        - {at: Rangoon, units: {cruiser: 2}}
        - {at: Andamans, units: {bomber: 1, torpedo_bomber: 1}}
        - {at: Sabang, units: {bomber: 1, flying_boat: 1}}
      Britain:
        - {at: Colombo, units: {battleship: 2, torpedo_bomber: 1}}
        - {at: Bombay, units: {battleship: 1, cruiser: 1}}
        - {at: Darwin, units: {cruiser: 1}}
