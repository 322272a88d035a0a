# The .deb. .ci/package sets the variables, and stages the files under usr.
name: queens
version: ${VERSION}
arch: ${ARCH}
section: games
priority: optional
license: MIT
maintainer: The Queens developers
description: |
  play with, watch and solve the N-queens puzzle
  Place queens by hand with conflict hints, watch a search solve the board step
  by step, and browse the solutions. The command line solves, counts, and checks
  what your own program prints.
depends:
  - libc6 (>= ${GLIBC})
  - libgl1
  - libx11-6
  - libxcursor1
  - libxi6
  - libxinerama1
  - libxrandr2
  - libxxf86vm1
suggests:
  - fonts-noto-cjk | fonts-wqy-microhei
contents:
  - {src: usr, dst: /usr, type: tree}
