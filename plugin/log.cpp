#include "plugin/log.hpp"

#include "base/text.hpp"

#include <spdlog/details/null_mutex.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/base_sink.h>

#include <array>

namespace troupe::plugin {
namespace {

/// By `Reply::Kind`, and so by TROUPE_LOG_*.
constexpr std::array levels{spdlog::level::info, spdlog::level::warn, spdlog::level::err};

class HostSink final : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
public:
    explicit HostSink(const troupe_host& host) : function_{host.log}, context_{host.context} {}

private:
    void sink_it_(const spdlog::details::log_msg& message) override {
        const auto level = std::ranges::find(levels, message.level) - levels.begin();
        const std::string text = printable({message.payload.data(), message.payload.size()});
        function_(context_, static_cast<std::uint32_t>(level), text.c_str());
    }
    void flush_() override {}

    decltype(troupe_host::log) function_;
    void* context_;
};

} // namespace

Log::Log(const troupe_host& host) : logger_{std::make_unique<spdlog::logger>("troupe")} {
    if (host.log != nullptr) {
        logger_->sinks().push_back(std::make_shared<HostSink>(host));
    }
}

Log::~Log() = default;

void Log::write(const Reply& lines) const {
    for (const std::string& line : lines.lines) {
        logger_->log(levels.at(static_cast<std::size_t>(lines.kind)), "{}", without_colours(line));
    }
}

} // namespace troupe::plugin
