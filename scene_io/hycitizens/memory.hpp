#pragma once

#include "scene_io/disk/files.hpp"

#include <map>
#include <set>
#include <vector>

namespace troupe::scene_io::hycitizens {

/// What the imports on one map have made and said. Only by it can a later import tell an admin's
/// change from the file's. An item is one thing in a file, such as a citizen or a location.
class Memory {
public:
    /// The values that one field of an item has had from imports, the latest last.
    using Values = std::vector<std::string>;

    /// Without a file it is empty. Throws `FileError`, also if the file is damaged.
    static Memory read(const fs::path& file);
    /// Throws `FileError`.
    void write(const fs::path& file) const;

    [[nodiscard]] bool knows(const std::string& item) const { return items_.contains(item); }
    [[nodiscard]] const Values& values(const std::string& item, const std::string& field) const;
    /// The latest, or "".
    [[nodiscard]] std::string value(const std::string& item, const std::string& field) const;
    void note(const std::string& item, const std::string& field, const std::string& value);

    /// The key of the `kind` of record that the item became, or "".
    [[nodiscard]] std::string key_of(const std::string& item, const std::string& kind) const {
        return value(item, kind);
    }
    [[nodiscard]] bool is_claimed(const std::string& kind, const std::string& key) const;
    /// A record that `is_new` is no longer that of the items which had its key before.
    void claim(const std::string& item, const std::string& kind, const std::string& key,
               bool is_new);

private:
    std::map<std::string, std::map<std::string, Values>> items_;
    std::map<std::pair<std::string, std::string>, std::set<std::string>> claims_;
};

/// The kinds of record that items claim.
inline const std::string npc_key = "npc key";
inline const std::string place_key = "place key";

} // namespace troupe::scene_io::hycitizens
