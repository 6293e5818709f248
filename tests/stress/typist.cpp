#include "tests/stress/typist.hpp"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <regex>

namespace troupe::stress {
namespace {

using Words = std::vector<std::string>;

const Words names{"ann", "bob", "inn", "mill", "r1", "r2"};
const Words small{"1", "1", "2", "2", "3", "4"};
const Words texts{"Halt", "\"Été ^1à \\\"X\\\"\"",   "\"a; b // c\"", "{}",
                  "%s",   "{player}{var:player:met}"};
const Words hours{"0", "6", "9:30", "12", "22", "23:59"};
const Words dayparts{"morning", "afternoon", "evening", "night"};
const Words places{"inn", "mill", "yard"};
const Words variables{"gold",          "alarm",      "ann.routineMode", "ann.location",
                      "quest.r1.step", "player:met", "guest:met",       "me:met"};

/// By the labels in the usage lines. Any other label gets a name or a small number.
const std::map<std::string, Words, std::less<>> values{
    {"<npc>", {"1", "1", "2", "2", "3", "4", "ann", "bob"}},
    {"<who>", {"1", "1", "2", "3", "ann", "bob", "cafe", "house", "1,2", "ann,3", "this", "all"}},
    {"<player>", {"me", "admin", "guest", "@0", "player"}},
    {"<where>", {"here", "there", "me", "at 300 0 24", "1", "2", "ann", "inn", "gue", "this"}},
    {"<x>_<y>_<z>",
     {"0 0 0", "24 300 24", "-100.5 0 0", "300 24 0", "3000 -100.5 24", "inn", "ann", "me"}},
    {"<dice>", {"d20", "2d6+1", "100d1000000-5"}},
    {"<id>", {"1", "1", "2", "2", "r1", "r2"}},
    {"<wp>", small},
    {"<n>", small},
    {"<position>", small},
    {"<deg>", {"0", "90", "-720.5"}},
    {"<ms>", {"0", "500", "1s-3s"}},
    {"<time>", {"1s", "2s-5s"}},
    {"<radius>", {"64", "300"}},
    {"<units_per_second>", {"60", "500"}},
    {"<text>", texts},
    {"\"<label>\"", texts},
    {"<name>", {"wave", "sit", "wave", "sit", "ann"}},
    {"<emote>", {"sit"}},
    {"<key>", places},
    {"<place>", places},
    {"<word>", {"ann", "bob", "house", "office", "cafe", "r1"}},
    {"<hour>", hours},
    {"<from>-<to>", {"8-17", "22-6", "0-24", "12:30-13"}},
    {"<days>", {"mon", "sat-sun", "tue,thu"}},
    {"<weekday>", {"monday", "sunday"}},
    {"<daypart>", dayparts},
    {"<dayparts>", {"morning", "evening,night"}},
    {"<90m/2h/3d>", {"90m", "5h", "3d"}},
    {"<var>", variables},
    {"<p>", {"default", "war"}},
    {"<profile>", {"default", "war"}},
    {"<cue>", {"bell", "horn"}},
    {"<script>", {"one", "one", "two"}},
    {"<trigger>", small},
    {"<page>", {"first", "1"}},
    {"\"<words>\"", {"halt", "\"a, b\""}},
    {"<file>", {"schedule.json"}},
    {"\"<condition>\"",
     {"\"gold > 1\"", "\"ann.location != inn\"", "\"bob.destination == mill or time.hour < 9\"",
      "\"not (alarm == 1) and quest.r1.state == active\""}}};

Words split(std::string_view text, const char* marks) {
    Words words;
    return boost::split(words, text, boost::is_any_of(marks));
}

/// So that a label is one word, with no bar in it.
std::string with_plain_labels(std::string_view usage) {
    std::string text;
    bool inside = false;
    for (const char each : usage) {
        inside = each == '<' || (inside && each != '>');
        text += inside && each == ' ' ? '_' : inside && each == '|' ? '/' : each;
    }
    return boost::replace_all_copy(text, "<x> <y> <z>", "<x>_<y>_<z>");
}

} // namespace

Typist::Typist(StrictHost& host, std::mt19937_64& random)
    : random_{random}, forms_{command_forms(host)} {
    const std::string listing =
        std::regex_replace(host.npc("help actions").text, std::regex{R"(\^\d)"}, "");
    const std::regex usage{R"(\+\+\+ {3}([^\n+]*)\.)"};
    for (std::sregex_iterator next{listing.begin(), listing.end(), usage};
         next != std::sregex_iterator{}; ++next) {
        actions_.push_back((*next)[1]);
    }
    require(actions_.size() > 20, "Help lists the actions", listing);
}

std::string Typist::value_for(std::string_view label) {
    const auto known = values.find(label);
    return one_of(known != values.end() ? known->second : random_() % 2 == 0 ? names : small);
}

std::string Typist::fill_in(std::string_view usage) {
    std::string text;
    for (std::string word : split(with_plain_labels(usage), " ")) {
        if (word == "<action>" || word == "\"<action>\"") {
            std::string step = action();
            if (word != "<action>") {
                std::ranges::replace(step, '"', '\'');
                step.insert(0, 1, '"').append("\" ");
            }
            text += step;
            continue;
        }
        if (word == "[options]" || (word.starts_with('[') && random_() % 2 == 0)) {
            continue;
        }
        std::erase_if(word, [](char each) { return each == '[' || each == ']' || each == '.'; });
        word = one_of(split(word, "|"));
        text += (word.find('<') != std::string::npos ? value_for(word) : word) + ' ';
    }
    return text;
}

std::string Typist::action() {
    // Or few runs would last, and few would have to do with their player.
    const Words lasting{"wait <time>",         "wait for <cue>",    "goto <who> player",
                        "follow <who> player", "face <who> player", "say this <text>",
                        "signal <cue>",        "play <script>",     "add player:met 1"};
    return fill_in(one_of(random_() % 2 == 0 ? lasting : actions_));
}

std::string Typist::with_slip(std::string text) {
    const Words slips{"",
                      "",
                      " ",
                      "\"",
                      "\\",
                      "-1",
                      "1e999",
                      "nan",
                      "99999999999999999999",
                      "\xff",
                      "\x01",
                      "none",
                      "all",
                      std::string(300, 'x')};
    const std::size_t place = below(text.size());
    const std::size_t length = below(6);
    return text.replace(place, length, one_of(slips));
}

std::string Typist::line() {
    // Or the stage would seldom be full enough for the others to do anything.
    const std::vector<CommandForm> building{{"/npc route <id> add at <x> <y> <z>"},
                                            {"/npc place <key> tag <word>"},
                                            {"/npc spawn id <n> key <word> name <text>"},
                                            {"/npc edit <npc> route <id>"},
                                            {"/npc edit <npc> follow <npc>"},
                                            {"/npc rule <npc> add place <key> time <from>-<to>"},
                                            {"/npc rule <npc> add place <key> if \"<condition>\""},
                                            {"/npc edit <who> group <word>"},
                                            {"/npc undo"},
                                            {"/npc end"},
                                            {"/npc script <script> add <action>"},
                                            {"/npc play <script> for guest"},
                                            {"/npc on join do play <script>"}};
    if (random_() % 40 == 0) {
        // An NPC may be speaking for this admin.
        return one_of(Words{"*waves*", one_of(texts)});
    }
    const CommandForm& form = one_of(random_() % 4 == 0 ? building : forms_);
    const std::size_t options = std::min(form.usage.find(" [options]"), form.usage.size());
    std::string text = fill_in(form.usage.substr(0, options));
    for (auto left = form.options.empty() ? 0 : 1 + random_() % 3; left > 0; --left) {
        text += fill_in(one_of(form.options));
    }
    text += fill_in(form.usage.substr(options));
    return random_() % 8 == 0 ? with_slip(std::move(text)) : text;
}

} // namespace troupe::stress
