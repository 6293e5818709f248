// What nearly every test includes, compiled once. Tests still include what they use.
#pragma once

#include "tests/support/catch.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>
