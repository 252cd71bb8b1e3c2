# Lavapipe, for machines with no GPU. It has its own environment because its LLVM clashes with the compiler's.
channels:
  - conda-forge
dependencies:
  - mesa-lavapipe=26
