#include "plugin/gate.hpp"

struct troupe_instance : troupe::plugin::Gate {
    using Gate::Gate;
};

namespace troupe::plugin {
namespace {

/// Every call comes through here, since any may be the one during which the host says `destroy`.
void enter(troupe_instance* gate, const auto& call) {
    if (gate != nullptr) {
        gate->guard([&] { call(gate->instance()); });
        if (gate->finished()) {
            delete gate;
        }
    }
}

troupe_instance* create(const troupe_host* given) {
    if (given == nullptr) {
        return nullptr;
    }
    const troupe_host host = copy_of(given);
    try {
        return new troupe_instance{host};
    } catch (const std::exception& failure) {
        if (host.log != nullptr) {
            host.log(host.context, TROUPE_LOG_ERROR, failure.what());
        }
        return nullptr;
    }
}

void destroy(troupe_instance* gate) {
    enter(gate, [&](Instance&) { gate->close(); });
}

const char* configure(troupe_instance* gate, const char* name, const char* value) {
    const char* refusal = "The setting could not be changed.";
    enter(gate, [&](Instance& instance) {
        refusal = gate->answer(instance.configure(text_of(name), text_of(value)));
    });
    return refusal;
}

void begin_map(troupe_instance* gate, const char* map, std::int64_t time) {
    enter(gate, [&](Instance& instance) {
        gate->run_or_queue([&instance, name = std::string{text_of(map)}, time] {
            instance.begin_map(name, time);
        });
    });
}

void end_map(troupe_instance* gate) {
    enter(gate,
          [&](Instance& instance) { gate->run_or_queue([&instance] { instance.end_map(); }); });
}

void restart_map(troupe_instance* gate, std::int64_t time) {
    enter(gate, [&](Instance& instance) {
        gate->run_or_queue([&instance, time] { instance.restart_map(time); });
    });
}

troupe_world world_of(const troupe_world* given) {
    return given != nullptr ? copy_of(given) : troupe_world{};
}

void frame(troupe_instance* gate, std::int64_t time, const troupe_world* world) {
    enter(gate,
          [&](Instance& instance) { gate->run([&] { instance.frame(time, world_of(world)); }); });
}

void observe(troupe_instance* gate, const troupe_world* world) {
    enter(gate, [&](Instance& instance) { gate->run([&] { instance.observe(world_of(world)); }); });
}

bool chat(troupe_instance* gate, const troupe_player* from, const char* text) {
    bool ours = false;
    enter(gate, [&](Instance& instance) {
        const std::string_view line = text_of(text);
        const auto command = instance.command_of(line);
        ours = command.has_value();
        if (command && from != nullptr) {
            gate->run_or_queue([&instance, caller = caller_from(copy_of(from)),
                                words = std::string{*command},
                                size = line.size()] { instance.run_command(caller, words, size); });
        }
    });
    return ours;
}

bool public_chat(troupe_instance* gate, const troupe_player* from, const char* text) {
    bool spoken = false;
    bool is_command = false;
    enter(gate, [&](Instance& instance) {
        is_command = instance.command_of(text_of(text)).has_value();
        if (!is_command && from != nullptr) {
            const commands::Caller caller = caller_from(copy_of(from));
            spoken = instance.speaks_as_npc(caller);
            const std::string line{text_of(text).substr(0, commands::longest_command)};
            gate->run_or_queue([&instance, caller, line, spoken] {
                spoken ? instance.speak_for(caller, line) : instance.overhear(caller, line);
            });
        }
    });
    return is_command ? chat(gate, from, text) : spoken;
}

bool load_scene(troupe_instance* gate, const troupe_player* from, const char* path) {
    bool loaded = false;
    enter(gate, [&](Instance& instance) {
        const auto load = [&instance, file = std::string{text_of(path)},
                           caller =
                               from != nullptr ? caller_from(copy_of(from)) : commands::Caller{}] {
            return instance.load_scene(caller, file);
        };
        if (gate->busy()) {
            gate->run_or_queue(load);
        } else {
            gate->run([&] { loaded = load(); });
        }
    });
    return loaded;
}

void touch(troupe_instance* gate, const troupe_player* from, troupe_body_id body,
           void (Instance::*how)(const commands::Caller&, routes::BodyId)) {
    enter(gate, [&](Instance& instance) {
        if (from != nullptr) {
            gate->run_or_queue([&instance, caller = caller_from(copy_of(from)), body, how] {
                (instance.*how)(caller, {body.index, body.generation});
            });
        }
    });
}

void use(troupe_instance* gate, const troupe_player* from, troupe_body_id body) {
    touch(gate, from, body, &Instance::use);
}

void hurt(troupe_instance* gate, const troupe_player* from, troupe_body_id body) {
    touch(gate, from, body, &Instance::hurt);
}

void possession_ended(troupe_instance* gate, std::uint32_t player) {
    enter(gate, [&](Instance& instance) {
        gate->run_or_queue(
            [&instance, player] { instance.possession_ended(routes::PlayerId{player}); });
    });
}

const char* inspect_topic(troupe_instance* gate, const char* topic) {
    const char* json = nullptr;
    enter(gate, [&](Instance& instance) { json = gate->answer(instance.inspect(text_of(topic))); });
    return json;
}

constexpr troupe_plugin functions{
    .size = sizeof(troupe_plugin),
    .version = TROUPE_VERSION,
    .create = create,
    .destroy = destroy,
    .configure = configure,
    .begin_map = begin_map,
    .end_map = end_map,
    .restart_map = restart_map,
    .frame = frame,
    .observe = observe,
    .chat = chat,
    .load_scene = load_scene,
    .inspect = inspect_topic,
    .use = use,
    .public_chat = public_chat,
    .hurt = hurt,
    .possession_ended = possession_ended,
};

} // namespace
} // namespace troupe::plugin

extern "C" [[gnu::visibility("default")]] const troupe_plugin* troupe_entry_v1() {
    return &troupe::plugin::functions;
}
