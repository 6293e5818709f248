// fmt's own functions, compiled once from its headers. A game server then needs no libfmt, and
// other files compile three times as fast as with FMT_HEADER_ONLY.

#include <fmt/format-inl.h>

namespace fmt::detail {

template auto thousands_sep_impl<char>(locale_ref) -> thousands_sep_result<char>;
template auto decimal_point_impl<char>(locale_ref) -> char;

} // namespace fmt::detail
