#include "routes/voice.hpp"

#include "base/fingerprint.hpp"
#include "base/text.hpp"

namespace troupe::routes::voices {
namespace {

double range_of(const LiveCast& cast, const Npc& npc) {
    const std::uint32_t range = npc.speech_range.value_or(cast.ranges.speech_range);
    return range == 0 ? HUGE_VAL : range;
}

bool listens_in(const LiveCast& cast, const Player& player, Vector position) {
    return player.admin && listens_at(cast, cast.audience.guest(player.id), position);
}

} // namespace

Time reading_time(std::string_view text) {
    constexpr Time a_character{60};
    constexpr Time least{2000};
    Time time{};
    for (; !text.empty(); take_character(text)) {
        time += a_character;
    }
    return std::max(time, least);
}

bool speak(const LiveNpc& npc, const Line& line) {
    constexpr double shout_carries = 3;
    LiveCast& cast = npc.cast();
    const Npc& speaker = npc.record();
    if (speaker.name.empty() || !npc.has_body()) {
        return false;
    }
    const bool is_open = line.manner != Manner::whisper;
    const double range =
        range_of(cast, speaker) * (line.manner == Manner::shout ? shout_carries : 1);
    const std::uint64_t fingerprint = fingerprint_of(line.pattern) + number(npc.number());
    std::optional<message::Speak> speech;
    bool heard = false;
    for (const Player& player : cast.audience.players()) {
        const Vector gap = player.placement.position - npc.position();
        const bool asked = player.id == line.listener;
        const bool hears = asked || (is_open && dot(gap, gap) <= range * range);
        heard = heard || hears;
        if (hears || (is_open && listens_in(cast, player, npc.position()))) {
            speech = speech ? *speech
                            : message::Speak{.manner = line.manner,
                                             .name = cast.outbox.keep(speaker.name),
                                             .text = cast.outbox.keep(line.text)};
            speech->to = player.id;
            cast.speech_limit.offer(player.id,
                                    {asked ? LineKind::ordered : line.kind, fingerprint,
                                     dot(gap, gap), player.id == line.addressee},
                                    npc.message_for(*speech), cast.outbox, cast.now);
        }
    }
    // Chatter that nobody hears is as good as unsaid.
    if (heard || line.kind != LineKind::chatter) {
        cast.transcript.add(Transcript::Kind::speech, cast.now, npc.number(), speaker.name,
                            line.text, line.manner, is_open ? std::nullopt : line.listener);
    }
    if (heard && line.manner != Manner::me) {
        npc.send(message::ShowTalking{reading_time(line.text)});
    }
    return heard;
}

bool narrate(LiveCast& cast, const Line& line) {
    // The name is for hosts that know no manners.
    message::Speak speech{.manner = Manner::narrate,
                          .name = cast.outbox.keep("Narrator"),
                          .text = cast.outbox.keep(line.text)};
    for (const Player& player : cast.audience.players()) {
        speech.to = player.id;
        cast.speech_limit.offer(
            player.id, {line.kind, fingerprint_of(line.pattern), 0, player.id == line.addressee},
            {.what = speech}, cast.outbox, cast.now);
    }
    cast.transcript.add(Transcript::Kind::speech, cast.now, {}, "", line.text, Manner::narrate);
    return !cast.audience.players().empty();
}

void note_heard(LiveCast& cast, PlayerId speaker, std::string_view text,
                std::optional<NpcNumber> addressed) {
    const Player* player = cast.audience.find(speaker);
    if (player == nullptr || !cast.transcript.is_kept()) {
        return;
    }
    const Vector position = player->placement.position;
    std::optional<NpcNumber> nearest;
    double least = HUGE_VAL;
    for (std::size_t index = 0; index < cast.states.size(); ++index) {
        const NpcState& state = cast.states[index];
        const double distance = length(cast.progress[index].position.value() - position);
        if (state.has_body() && distance < least && is_in_earshot(cast, state.npc, position)) {
            nearest = state.npc;
            least = distance;
        }
    }
    if (const auto hearer = addressed ? addressed : nearest) {
        cast.transcript.add(Transcript::Kind::heard, cast.now, *hearer,
                            cast.audience.guest(speaker).name, text, Manner::say, speaker);
    }
}

bool is_in_earshot(const LiveCast& cast, NpcNumber npc, Vector position) {
    return cast.records.contains(npc) && cast.state_of(npc).is_active() &&
           within(cast.position_of(npc), position, range_of(cast, cast.records.at(npc)));
}

std::optional<NpcNumber> listens_at(const LiveCast& cast, const Guest& admin, Vector position) {
    const auto is_near = [&](NpcNumber npc) { return is_in_earshot(cast, npc, position); };
    if (admin.speaks_as && is_near(*admin.speaks_as)) {
        return admin.speaks_as;
    }
    const auto found = std::ranges::find_if(admin.listens_to, is_near);
    return found != admin.listens_to.end() ? std::optional{*found} : std::nullopt;
}

} // namespace troupe::routes::voices
