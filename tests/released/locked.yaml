# With locked.lock, which release 0.2.0 wrote. Neither file may change.
seed: proofread
mazes: {count: 1, difficulty: 2}
sections:
  - {title: Plain}
  - {title: Circular, grid: circular}
  - {title: Organic, grid: organic}
  - {title: Weave, weave: 20%, difficulty: 4}
  - {title: Loops, loops: 2, grid: hex}
  - {title: Picture, shape: fish}
  - {title: Steps, shape: heart, outline: cells, difficulty: 4}
  - {title: Name, shape: {text: Ji}}
  - {title: Scene, ends: inside, scenery: [tree, house], difficulty: 3, style: {walls: roads}}
  - {title: Tracing, difficulty: tracing}
  - {title: Reveal, reveal: diamond, difficulty: 4}
  - {title: Trail, trail: {spell: ice cream}, difficulty: 3}
  - {title: Sums, trail: sums, difficulty: 3}
  - {title: Follow, trail: {follow: {multiples_of: 3}}}
