#include "commands/reply/doubts.hpp"

#include "base/text.hpp"
#include "commands/reply/times.hpp"

namespace troupe::commands {
namespace {

std::string shown_reading(const Value& value) {
    if (const auto* range = std::get_if<TimeRange>(&value)) {
        return mark(hours_words({range->least, range->most}));
    }
    if (const auto* hour = std::get_if<std::int64_t>(&value)) {
        return mark(hour_words(routines::GameTime{*hour}));
    }
    return mark(printable(std::get<std::string>(value), 80));
}

std::string warning_of(const Doubt& doubt) {
    const std::string words = mark(printable(doubt.words, 80));
    switch (doubt.kind) {
    case Doubt::Kind::fraction:
        return sentences(fmt::format("{} has a fraction of an hour, and is read as {}", words,
                                     shown_reading(doubt.taken)),
                         fmt::format("If you meant minutes, write {}", shown_reading(doubt.other)));
    case Doubt::Kind::half_of_day:
        return sentences(fmt::format("{} is read as {}", words, shown_reading(doubt.taken)),
                         fmt::format("If you meant {0}, write {0}", shown_reading(doubt.other)));
    case Doubt::Kind::single_quotes:
        return sentences(fmt::format("The single quotes of {} are kept as part of the text", words),
                         fmt::format("If you meant just {}, leave them out or use double quotes",
                                     shown_reading(doubt.other)));
    case Doubt::Kind::comment:
        return sentences(fmt::format("{} is dropped as a comment, so the text is just {}", words,
                                     shown_reading(doubt.taken)),
                         "Put double quotes around the text, with or without that part");
    case Doubt::Kind::escaped_quote:
        return sentences(
            fmt::format("A quote after a backslash closes nothing, so the text is all of {}",
                        words),
            "To end a text with a backslash, write two");
    case Doubt::Kind::milliseconds:
        return sentences(fmt::format("{} alone counts milliseconds", words),
                         fmt::format("For seconds, write {}", mark(doubt.words + 's')));
    case Doubt::Kind::blank:
        return sentences("The braces are spoken as they stand",
                         fmt::format("To have them filled in, write {} in place of {}",
                                     mark("do \"say this <text>\""), mark("say")));
    case Doubt::Kind::unclosed_quote:
        break;
    }
    return sentences(fmt::format("A quote is not closed, so the text is all of {}", words),
                     "Close it where the text ends");
}

} // namespace

Reply warnings_of(const Doubts& doubts) {
    constexpr std::size_t most_shown = 4;
    Reply warnings;
    for (const Doubt& doubt : std::span{doubts}.first(std::min(doubts.size(), most_shown))) {
        // Programs type these two on purpose, and go by the kind of the reply.
        const bool is_hint =
            doubt.kind == Doubt::Kind::milliseconds || doubt.kind == Doubt::Kind::blank;
        warnings.append({is_hint ? Reply::Kind::ok : Reply::Kind::warning, {warning_of(doubt)}});
    }
    return warnings;
}

Reply replaces_earlier_line(std::string_view what) {
    return Reply::warning(
        sentences(fmt::format("This replaces {}, which another line has given", what),
                  "Delete one of the two, or change this one if you meant another"));
}

} // namespace troupe::commands
