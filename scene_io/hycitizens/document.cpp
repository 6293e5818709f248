#include "scene_io/hycitizens/document.hpp"

#include "base/text.hpp"
#include "routines/spelling.hpp"
#include "stage/wording/reply.hpp"

#include <nlohmann/json.hpp>

namespace troupe::scene_io::hycitizens {
namespace {

using Json = nlohmann::json;

constexpr std::string_view is_there_twice = "It is there twice, and only one could count";

/// Letter case, `-` and `_` do not matter.
bool is_same_key(std::string_view a, std::string_view b) {
    const auto take_letter = [](std::string_view& key) {
        while (key.starts_with('-') || key.starts_with('_')) {
            key.remove_prefix(1);
        }
        if (key.empty()) {
            return -1;
        }
        const int letter = static_cast<unsigned char>(key.front());
        key.remove_prefix(1);
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    for (int letter = 0; letter != -1;) {
        letter = take_letter(a);
        if (letter != take_letter(b)) {
            return false;
        }
    }
    return true;
}

std::string trimmed(std::string text) {
    text.erase(text.find_last_not_of(" \t") + 1);
    return text.erase(0, text.find_first_not_of(" \t"));
}

/// Reads the file only to find what the parser would pass over in silence, or take long on.
class Screening final : public nlohmann::json_sax<Json> {
public:
    explicit Screening(std::string_view text) : text_{text} {}

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*digits*/) override {
        return true;
    }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return go_in(); }
    bool start_array(std::size_t /*size*/) override { return go_in(); }
    bool end_object() override { return go_out(); }
    bool end_array() override { return go_out(); }

    bool key(string_t& name) override {
        levels_.back().key = name;
        if (!levels_.back().keys.insert(name).second) {
            throw ImportError{path(), is_there_twice};
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& error) override {
        const std::string_view before = text_.substr(0, std::max<std::size_t>(position, 1) - 1);
        const std::string_view message = error.what();
        const std::size_t dash = message.find(" - ");
        const std::size_t cause =
            dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2;
        throw ImportError{fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                                      before.size() - (before.rfind('\n') + 1) + 1),
                          "That is not JSON: " + printable(message.substr(cause), 120)};
    }

private:
    struct Level {
        std::string key;
        std::set<std::string> keys;
    };

    bool go_in() {
        constexpr std::size_t deepest = 64;
        if (levels_.size() == deepest) {
            throw ImportError{path(), fmt::format("It is nested more than {} deep", mark(deepest))};
        }
        levels_.emplace_back();
        return true;
    }

    bool go_out() {
        levels_.pop_back();
        return true;
    }

    [[nodiscard]] std::string path() const {
        std::string keys;
        for (const Level& level : levels_) {
            keys += (keys.empty() || level.key.empty() ? "" : ".") + level.key;
        }
        return keys;
    }

    std::string_view text_;
    std::vector<Level> levels_;
};

bool says_nothing(const Json& value) {
    if (value.is_structured()) {
        return std::ranges::all_of(value, says_nothing);
    }
    if (value.is_string()) {
        const std::string word = lower_case(trimmed(value.get<std::string>()));
        return word.empty() || word == "false" || routines::number_in(word) == 0;
    }
    return value.is_null() || value == 0 || value == false;
}

} // namespace

std::string remark_at(std::string_view where, std::string_view remark) {
    return where.empty() ? std::string{remark}
                         : fmt::format("At {}: {}", mark(printable(where, 160)), remark);
}

Document::Document(std::string_view text) {
    Screening screening{text};
    Json::sax_parse(text, &screening, Json::input_format_t::json, /*strict=*/true,
                    /*ignore_comments=*/true);
    json_ = std::make_unique<Json>(
        Json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true));
}

Document::~Document() = default;

Node Document::root() {
    return {*this, json_.get(), ""};
}

std::set<std::string> Document::unread() const {
    std::set<std::string> keys;
    for (const Json* object : opened_) {
        for (const auto& [key, value] : object->items()) {
            if (!read_.contains(&value) && !says_nothing(value)) {
                keys.insert(printable(key, 40));
            }
        }
    }
    return keys;
}

Node::Node(Document& document, const Json* value, std::string path)
    : document_{&document}, value_{value != nullptr && value->is_null() ? nullptr : value},
      path_{std::move(path)} {
    document.read_.insert(value);
}

Node Node::child(const Json* value, std::string_view key) const {
    return {*document_, value, fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key)};
}

void Node::refuse_type(std::string_view wanted) const {
    refuse(exists()
               ? fmt::format("It should be {}, and is {}", wanted,
                             value_->is_structured() ? fmt::format("an {}", value_->type_name())
                                                     : quote(value_->dump()))
               : fmt::format("It is missing, and should be {}", wanted));
}

Node Node::operator[](std::string_view key) const {
    if (!exists()) {
        return child(nullptr, key);
    }
    if (!value_->is_object()) {
        refuse_type("an object");
    }
    document_->opened_.insert(value_);
    std::optional<Node> found;
    for (const auto& [name, value] : value_->items()) {
        if (is_same_key(name, key)) {
            if (found) {
                found->refuse(is_there_twice);
            }
            found = child(&value, name);
        }
    }
    return found ? *found : child(nullptr, key);
}

void Node::pass_over(std::initializer_list<std::string_view> keys) const {
    for (const std::string_view key : keys) {
        static_cast<void>((*this)[key]);
    }
}

bool Node::is_object() const {
    return exists() && value_->is_object();
}

bool Node::has_items() const {
    if (is_object()) {
        const auto count = value_->find("count");
        return count != value_->end() && !says_nothing(*count);
    }
    return exists() && value_->is_array() && !value_->empty();
}

std::vector<Node> Node::items() const {
    std::vector<Node> nodes;
    if (!exists() || value_->is_array()) {
        for (std::size_t index = 0; exists() && index < value_->size(); ++index) {
            nodes.push_back(child(&(*value_)[index], std::to_string(index)));
        }
        return nodes;
    }
    if (!value_->is_object()) {
        refuse_type("a list");
    }
    const Node size = (*this)["count"];
    // What lies beyond the count is left over from a longer list.
    document_->opened_.erase(value_);
    const double count = value_->contains("0") ? size.number() : size.number(0);
    if (count < 0 || count != std::trunc(count)) {
        size.refuse_type("a whole number");
    }
    for (std::size_t index = 0; static_cast<double>(index) < count; ++index) {
        const auto item = value_->find(std::to_string(index));
        if (item == value_->end()) {
            refuse(fmt::format("Its count is {}, but it has no item {}", mark(count), mark(index)));
        }
        nodes.push_back(child(&*item, item.key()));
    }
    return nodes;
}

std::vector<std::pair<std::string, Node>> Node::members() const {
    std::vector<std::pair<std::string, Node>> nodes;
    if (exists() && !value_->is_object()) {
        refuse_type("an object");
    }
    if (exists()) {
        for (const auto& [key, value] : value_->items()) {
            nodes.emplace_back(key, child(&value, key));
        }
    }
    return nodes;
}

double Node::number(std::optional<double> otherwise) const {
    if (exists()) {
        otherwise = value_->is_number()   ? value_->get<double>()
                    : value_->is_string() ? routines::number_in(text())
                                          : std::nullopt;
    }
    if (!otherwise) {
        refuse_type("a number");
    }
    return *otherwise;
}

bool Node::flag(bool otherwise) const {
    if (!exists() || value_->is_boolean()) {
        return exists() ? value_->get<bool>() : otherwise;
    }
    const std::string word = value_->is_string() ? lower_case(text()) : "";
    if (word != "true" && word != "false") {
        refuse_type("true or false");
    }
    return word == "true";
}

std::string Node::text() const {
    if (!exists() || value_->is_string()) {
        return exists() ? trimmed(value_->get<std::string>()) : "";
    }
    if (!value_->is_number()) {
        refuse_type("a text");
    }
    return routines::digits_of(value_->get<double>());
}

} // namespace troupe::scene_io::hycitizens
