# Libraries of the plugin. What a game loads uses them header-only, so it needs none installed.

find_package(Boost 1.81 REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(nlohmann_json REQUIRED)
