# The toolchain and libraries. The launcher installs them into a cache folder keyed by this file's hash.
channels:
  - conda-forge
dependencies:
  # Compiler, Reflector, lint, sanitizers
  - clangxx=22.1
  - clangdev=22.1
  - clang-tools=22.1
  - compiler-rt=22.1
  - lld=22.1
  - llvm-tools=22.1
  - sysroot_linux-64=2.34
  - libstdcxx-devel_linux-64=16
  # Build
  - cmake=4.4
  - ninja=1.13
  - shellcheck=0.11
  - patchelf=0.19
  # Window and GPU
  - sdl3=3.4
  - libvulkan-headers=1.4
  - libvulkan-loader=1.4
  - vulkan-memory-allocator=3.3
  - vulkan-validation-layers=1.4
  - shaderc=2026.3
  # Sound, text on screen, and the editor's panels. The launcher gets litehtml from Debian.
  - openal-soft=1.25
  - freetype=2.14
  - harfbuzz=14
  - fribidi=1.0
  - font-ttf-opensans=3.003
  - font-ttf-dejavu=2.37
  - imgui=1.92
  # Simulation
  - jolt-physics=5.5
  - entt=3.16
  - taskflow=4.0
  - mimalloc=3.4
  # Content
  - assimp=6.0
  - meshoptimizer=1.0
  - libpng=1.6
  - libjpeg-turbo=3
  - libsndfile=1.2
  # Text, maths, data
  - glm=1.0
  - fmt=12
  - spdlog=1.17
  - cpptrace=1.0
  - nlohmann_json=3.12
  - xxhash=0.8
  - zstd=1.5
  # Networking. The launcher gets ENet, and Recast too, from Debian.
  - libsodium=1.0
  - cpp-httplib=0.43
  # Tests
  - gtest=1.18
