#pragma once

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace troupe::scene_io::hycitizens {

/// A line of a reply. `where` is a path into the file, such as `scheduleConfig.entries.2.priority`,
/// or "" for the whole file.
std::string remark_at(std::string_view where, std::string_view remark);

/// Why nothing can be imported. Its text is a line of a reply.
class ImportError : public std::runtime_error {
public:
    ImportError(std::string_view where, std::string_view fault)
        : std::runtime_error{remark_at(where, fault)} {}
};

class Node;

/// A JSON file, and which of its values have been looked at.
class Document {
public:
    /// Throws an `ImportError` with line and column.
    explicit Document(std::string_view text);
    ~Document();

    [[nodiscard]] Node root();
    /// The names of the members that nobody has asked for, and that are not zero, false or empty.
    [[nodiscard]] std::set<std::string> unread() const;

private:
    friend class Node;

    std::unique_ptr<nlohmann::json> json_;
    std::set<const nlohmann::json*> opened_; ///< The objects of which a member was asked for.
    std::set<const nlohmann::json*> read_;
};

/// One value of a document, or the lack of one. All but the tests throw an `ImportError` if it is
/// of another type. Where it is missing or null, they give the default.
class Node {
public:
    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] bool exists() const { return value_ != nullptr; }
    [[nodiscard]] bool is_object() const;
    /// Whether it is a list with anything in it. It refuses nothing.
    [[nodiscard]] bool has_items() const;

    /// Letter case, `-` and `_` in its key do not matter, so one name serves both layouts.
    [[nodiscard]] Node operator[](std::string_view key) const;
    /// Keeps those members out of `Document::unread`, since nothing is lost with them.
    void pass_over(std::initializer_list<std::string_view> keys) const;
    /// Of an array, or of an object that has a `count` and the keys "0", "1" and so on.
    [[nodiscard]] std::vector<Node> items() const;
    [[nodiscard]] std::vector<std::pair<std::string, Node>> members() const;

    /// A number or a truth value may be in quotes, and a text that is a number may be without.
    /// Spaces at either end of a text are dropped.
    [[nodiscard]] double number(std::optional<double> otherwise = std::nullopt) const;
    [[nodiscard]] bool flag(bool otherwise) const;
    [[nodiscard]] std::string text() const;

    [[noreturn]] void refuse(std::string_view fault) const { throw ImportError{path_, fault}; }

private:
    friend class Document;

    Node(Document& document, const nlohmann::json* value, std::string path);
    [[nodiscard]] Node child(const nlohmann::json* value, std::string_view key) const;
    [[noreturn]] void refuse_type(std::string_view wanted) const;

    Document* document_;
    const nlohmann::json* value_;
    std::string path_;
};

} // namespace troupe::scene_io::hycitizens
