#pragma once

#include "base/vector.hpp"
#include "scene_io/hycitizens/document.hpp"

#include <functional>
#include <map>

/// From HyCitizens' measures and names to the words of Troupe's commands.
namespace troupe::scene_io::hycitizens {

/// From blocks with Y up.
Vector position_of(const Node& position);
/// Whole units, from a length in blocks that counts as `least` if it is less.
double units_of(const Node& blocks, double otherwise, double least);

/// `at x y z`
std::string at_words(const Node& position);
/// `yaw d`, from radians about Y.
std::string yaw_words(const Node& rotation);
/// `x y z`, as the `Memory` keeps it.
std::string position_words(Vector position);

/// A key made of `name`, or `otherwise` if it has no letter that a key can have.
std::string key_from(std::string_view name, std::string_view otherwise);
/// With a space for each line break, also one that is written as `\n`.
std::string on_one_line(std::string_view text);
/// The lines that give a setting that value, on a game server and in the stub.
std::string how_to_raise(std::string_view setting, std::size_t value);

/// Tells namesakes apart.
class Suffixes {
public:
    /// The first of `key`, `key-2`, `key-3` and so on that `fits`, of those not tried before.
    std::string first_fitting(const std::string& key,
                              const std::function<bool(const std::string&)>& fits);

private:
    std::map<std::string, int> tried_;
};

} // namespace troupe::scene_io::hycitizens
