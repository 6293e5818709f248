#include "stage/wording/blanks.hpp"

#include "base/text.hpp"

namespace troupe::stage {

std::string
with_blanks_filled(std::string_view text,
                   const std::function<std::optional<std::string>(std::string_view)>& fill) {
    std::string filled;
    for (std::size_t end = text.find('}'); end != std::string_view::npos; end = text.find('}')) {
        const std::size_t start = text.rfind('{', end);
        const std::string blank = start != std::string_view::npos
                                      ? lower_case(text.substr(start + 1, end - start - 1))
                                      : "";
        const bool is_blank =
            blank == "player" || (blank.starts_with(variable_blank) && blank != variable_blank);
        const auto filling = is_blank ? fill(blank) : std::nullopt;
        filled.append(text.substr(0, filling ? start : end + 1)).append(filling.value_or(""));
        text.remove_prefix(end + 1);
    }
    return filled.append(text);
}

} // namespace troupe::stage
