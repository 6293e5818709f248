#pragma once

#include "commands/option.hpp"
#include "commands/reply/times.hpp"

namespace troupe::commands {

/// A member's value, from what the grammar has read for it.
template <class Member>
void assign(Member& member, const Value& value) {
    if constexpr (requires { member.has_value(); }) {
        assign(member.emplace(), value);
    } else if constexpr (std::is_same_v<Member, bool>) {
        member = !is_word(value, "off");
    } else if constexpr (std::is_integral_v<Member> || std::is_enum_v<Member>) {
        member = static_cast<Member>(std::get<std::int64_t>(value));
    } else if constexpr (std::is_same_v<Member, std::string>) {
        member = words_of(value);
    } else if constexpr (std::is_same_v<Member, routines::Hours>) {
        member = {std::get<TimeRange>(value).least, std::get<TimeRange>(value).most};
    } else if constexpr (std::is_same_v<Member, Speed>) {
        member = is_keyword(value) ? Speed{is_word(value, "run") ? Gait::run : Gait::walk}
                                   : Speed{Gait::exact, std::get<double>(value)};
    } else {
        member = std::get<Member>(value);
    }
}

/// What reads back as that member.
template <class Member>
Written written(const Member& member) {
    if constexpr (requires { member.has_value(); }) {
        return member ? written(*member) : std::nullopt;
    } else if constexpr (std::is_same_v<Member, bool>) {
        return Keyword{member ? "on" : "off"};
    } else if constexpr (std::is_integral_v<Member> || std::is_enum_v<Member>) {
        return static_cast<std::int64_t>(member);
    } else if constexpr (std::is_same_v<Member, routines::Hours>) {
        return hours_words(member);
    } else if constexpr (std::is_same_v<Member, Speed>) {
        return member.gait == Gait::exact ? Value{member.units_per_second}
                                          : Keyword{member.gait == Gait::run ? "run" : "walk"};
    } else {
        return member;
    }
}

/// The member to which those member pointers lead, one after the other.
template <auto First, auto... Rest>
auto& member_at(auto& record) {
    if constexpr (sizeof...(Rest) > 0) {
        return member_at<Rest...>(record.*First);
    } else {
        return record.*First;
    }
}

/// An option that is one member of its record, reached by the member pointers of `Path`. The
/// keywords `none`, `any` and `always` give its default, which is not written.
template <class Record, auto... Path>
class Field : public Option<Record> {
public:
    Field(std::string_view name, ValueSyntax value, std::string_view help) {
        this->syntax = {name, std::move(value), help};
        this->set = &set_member;
        this->get = &get_member;
    }

    Field always_written() && {
        this->get = +[](const Record& record) { return written(member_of(record)); };
        return std::move(*this);
    }
    Field droppable() && {
        this->drop = &to_default;
        return std::move(*this);
    }
    Field checked_by(Verdict (*checker)(const Call&, const std::string&)) && {
        this->check = [checker](const Call& call, const Value& value) {
            return checker(call, words_of(value));
        };
        return std::move(*this);
    }
    /// For one that has more to do than to assign.
    Field set_by(Verdict (*setter)(Draft<Record>&, const Value&, const Call&)) && {
        this->set = setter;
        return std::move(*this);
    }
    /// For one that is written in other words than its type's.
    Field written_by(Written (*getter)(const Record&)) && {
        this->get = getter;
        return std::move(*this);
    }

    static Verdict set_member(Draft<Record>& draft, const Value& value, const Call& /*call*/) {
        const bool blank =
            is_word(value, "none") || is_word(value, "any") || is_word(value, "always");
        if (blank) {
            to_default(draft.record);
        } else {
            assign(member_of(draft.record), value);
        }
        return {};
    }

private:
    static auto& member_of(auto& record) { return member_at<Path...>(record); }
    static const auto& usual() {
        static const Record plain{};
        return member_of(plain);
    }
    static void to_default(Record& record) { member_of(record) = usual(); }
    static Written get_member(const Record& record) {
        return member_of(record) != usual() ? written(member_of(record)) : std::nullopt;
    }
};

} // namespace troupe::commands
