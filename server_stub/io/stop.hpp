#pragma once

// The request to end the program. Signals only make it, and every loop and wait heeds it, so the
// plugin is always destroyed in good order.
namespace troupe::server_stub::stop {

/// From now on SIGINT, SIGTERM and SIGHUP make the request, and SIGPIPE is ignored.
void catch_signals();

/// Makes the request as that signal would. The first one counts.
void request(int signal);
bool requested();
int signal_number();

/// Becomes readable, for good, with the request.
int descriptor();

/// Sleeps until `file` is ready for the `poll` events, and then returns true, or until the request.
bool wait_for(int file, short events);

} // namespace troupe::server_stub::stop
