#include "tests/support/events.hpp"

#include <algorithm>
#include <cmath>
#include <ostream>
#include <stdexcept>

namespace troupe::tests {
namespace {

template <typename Field, typename Value>
Events where(const Events& events, Field Event::*field, const Value& value) {
    Events found;
    for (const Event& event : events) {
        if (event.*field == value) {
            found.add(event);
        }
    }
    return found;
}

template <typename Field>
std::vector<Field> column(const Events& events, Field Event::*field) {
    std::vector<Field> values;
    for (const Event& event : events) {
        values.push_back(event.*field);
    }
    return values;
}

} // namespace

double distance(Point from, Point to) {
    return std::hypot(to.x - from.x, to.y - from.y, to.z - from.z);
}

std::ostream& operator<<(std::ostream& out, Point point) {
    return out << '(' << point.x << ' ' << point.y << ' ' << point.z << ')';
}

bool Reply::operator==(const Pattern& pattern) const {
    return kind == pattern.kind && std::ranges::all_of(pattern.parts, [&](const auto& part) {
               return text.find(part) != std::string::npos;
           });
}

std::ostream& operator<<(std::ostream& out, const Reply& reply) {
    return out << reply.kind << ": " << reply.text;
}

std::ostream& operator<<(std::ostream& out, const Reply::Pattern& pattern) {
    out << pattern.kind;
    for (const std::string& part : pattern.parts) {
        out << " [" << part << ']';
    }
    return out;
}

void Events::add(Event event) {
    list_.push_back(std::move(event));
}

Events Events::of(std::string_view type) const {
    return where(*this, &Event::type, type);
}

Events Events::of_npc(int npc) const {
    return where(*this, &Event::npc, npc);
}

Events Events::to(std::string_view player) const {
    return where(*this, &Event::to, player);
}

Events Events::during(std::string_view line, int occurrence) const {
    Events found;
    for (std::size_t index = find_input(line, occurrence) + 1;
         index < size() && list_[index].type != "input"; ++index) {
        found.add(list_[index]);
    }
    return found;
}

Events Events::since(std::string_view line, int occurrence) const {
    Events found;
    for (std::size_t index = find_input(line, occurrence); index < size(); ++index) {
        found.add(list_[index]);
    }
    return found;
}

Reply Events::reply() const {
    Reply reply{.kind = "none"};
    for (const Event& line : of("reply")) {
        reply.kind = reply.lines.empty() || reply.kind == line.kind ? line.kind : "mixed";
        reply.text += without_colours(line.text) + '\n';
        reply.lines.push_back(line.text);
    }
    return reply;
}

Reply Events::reply(std::string_view line, int occurrence) const {
    return during(line, occurrence).reply();
}

Event Events::body(int npc, int occurrence) const {
    const Events found = during("@bodies", occurrence).of("body").of_npc(npc);
    if (found.empty()) {
        throw std::runtime_error("NPC " + std::to_string(npc) + " has no body");
    }
    return found.first();
}

Numbers Events::visits(std::size_t most) const {
    Numbers waypoints = column(of("arrive"), &Event::waypoint);
    waypoints.resize(std::min(most, waypoints.size()));
    return waypoints;
}

Texts Events::places() const {
    Texts places = column(of("arrive"), &Event::place);
    std::erase(places, "");
    return places;
}

Numbers Events::npcs() const {
    return column(*this, &Event::npc);
}

Texts Events::types() const {
    return column(*this, &Event::type);
}

Texts Events::texts() const {
    return column(*this, &Event::text);
}

Texts Events::emotes() const {
    Texts found;
    for (const Event& event : of("emote")) {
        found.push_back(event.name + ' ' + event.phase);
    }
    return found;
}

std::size_t Events::find_input(std::string_view line, int occurrence) const {
    for (std::size_t index = 0; index < size(); ++index) {
        if (list_[index].type == "input" && list_[index].text == line && occurrence-- == 0) {
            return index;
        }
    }
    throw std::runtime_error("Not among the inputs often enough: " + std::string(line));
}

std::string without_colours(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const bool colour = text.size() > 1 && text[0] == '^' && text[1] >= '0' && text[1] <= '9';
        if (!colour) {
            plain += text[0];
        }
        text.remove_prefix(colour ? 2 : 1);
    }
    return plain;
}

} // namespace troupe::tests
