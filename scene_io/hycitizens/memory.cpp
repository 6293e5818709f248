#include "scene_io/hycitizens/memory.hpp"

#include <nlohmann/json.hpp>

namespace troupe::scene_io::hycitizens {

Memory Memory::read(const fs::path& file) {
    Memory memory;
    if (!file_exists(file)) {
        return memory;
    }
    try {
        nlohmann::json::parse(read_text(file, 4 * largest_scene)).get_to(memory.items_);
    } catch (const nlohmann::json::exception&) {
        throw FileError{"It is damaged"};
    }
    for (const auto& [item, fields] : memory.items_) {
        for (const std::string& kind : {npc_key, place_key}) {
            if (const std::string key = memory.key_of(item, kind); !key.empty()) {
                memory.claims_[{kind, key}].insert(item);
            }
        }
    }
    return memory;
}

void Memory::write(const fs::path& file) const {
    replace_file(
        file, nlohmann::json(items_).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace),
        Backup::none);
}

const Memory::Values& Memory::values(const std::string& item, const std::string& field) const {
    static const Values none;
    const auto fields = items_.find(item);
    if (fields == items_.end()) {
        return none;
    }
    const auto found = fields->second.find(field);
    return found != fields->second.end() ? found->second : none;
}

std::string Memory::value(const std::string& item, const std::string& field) const {
    const Values& all = values(item, field);
    return all.empty() ? "" : all.back();
}

void Memory::note(const std::string& item, const std::string& field, const std::string& value) {
    constexpr std::size_t most_values = 8;
    Values& all = items_[item][field];
    std::erase(all, value);
    if (all.size() >= most_values) {
        all.erase(all.begin());
    }
    all.push_back(value);
}

bool Memory::is_claimed(const std::string& kind, const std::string& key) const {
    const auto found = claims_.find({kind, key});
    return found != claims_.end() && !found->second.empty();
}

void Memory::claim(const std::string& item, const std::string& kind, const std::string& key,
                   bool is_new) {
    if (const auto former = claims_.find({kind, key_of(item, kind)}); former != claims_.end()) {
        former->second.erase(item);
    }
    std::set<std::string>& claimants = claims_[{kind, key}];
    if (is_new) {
        for (const std::string& other : std::exchange(claimants, {})) {
            items_.erase(other);
        }
    }
    claimants.insert(item);
    items_[item][kind] = {key};
}

} // namespace troupe::scene_io::hycitizens
