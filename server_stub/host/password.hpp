#pragma once

#include <string>
#include <string_view>

namespace troupe::server_stub {

/// What a remote player gives to get the permission. Letter case is ignored.
class Password {
public:
    /// No password: nothing matches it.
    Password() = default;
    /// From the system's entropy, so that the seed does not give it away.
    static Password random();

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] bool exists() const { return !text_.empty(); }
    [[nodiscard]] bool matches(std::string_view word) const;
    [[nodiscard]] bool is_in(std::string_view line) const;

private:
    std::string text_;
};

/// Whether the line is `/npc login ...`, with or without its slash.
bool is_login(std::string_view line);

/// Whether the line starts with `/npc`, `npc`, or what other games teach, such as `!npc`.
bool is_command(std::string_view line);

} // namespace troupe::server_stub
