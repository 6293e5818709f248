#pragma once

#include "scene_io/hycitizens/memory.hpp"
#include "stage/wording/reply.hpp"

namespace troupe::scene_io::hycitizens {

/// One thing in a file.
struct Item {
    std::string id;    ///< In the `Memory`.
    std::string label; ///< For the reply, such as "Place inn".
};

/// A part of a record that a file gives, and that an admin can change by itself.
template <class Record>
struct Facet {
    const char* name;
    std::string (*words)(const Record&);
    void (*copy)(const Record& from, Record& to);
};

template <auto... Path>
void copy_member(const auto& from, auto& to) {
    (to.*....*Path) = (from.*....*Path);
}

/// Settles each difference between the stage and a file, and says how. What an admin has changed
/// stays, unless the file has changed it too.
class Reconciler {
public:
    explicit Reconciler(Memory& memory) : memory_{memory} {}

    /// Whether the stage is to take what the file `says`. It has nothing `standing` if the record
    /// is new. What `is_plain` is as in a new record, so the first import may write over it.
    bool takes(const Item& item, const std::string& field,
               const std::optional<std::string>& standing, const std::string& says,
               bool is_plain = false);

    /// The standing record with those facets of the file's that it takes, or else the file's.
    template <class Record>
    Record merged(const Item& item, const std::optional<Record>& standing, const Record& said,
                  std::span<const Facet<Record>> facets) {
        Record record = standing.value_or(said);
        for (const auto& [name, words, copy] : facets) {
            if (takes(item, name, standing ? std::optional{words(*standing)} : std::nullopt,
                      words(said))) {
                copy(said, record);
            }
        }
        return record;
    }

    /// For a change that no single field describes.
    void add_change(std::string line) { replaced_.add(std::move(line)); }
    /// Call it for each record, before anything of its item is remembered.
    void note_presence(const Item& item, bool is_on_stage);

    [[nodiscard]] bool kept_anything() const { return !kept_.lines.empty(); }
    [[nodiscard]] Reply report() const;

private:
    Memory& memory_;
    Reply replaced_;
    Reply kept_;
    Reply returned_;
    bool is_repeated_ = false; ///< The stage has something of an earlier import.
};

} // namespace troupe::scene_io::hycitizens
