image: map.pgm
resolution: 0.5
origin: [-1, 2, 0]
