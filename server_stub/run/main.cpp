#include "server_stub/failure.hpp"
#include "server_stub/options.hpp"
#include "server_stub/run/program.hpp"
#include "server_stub/text.hpp"

#include <boost/nowide/args.hpp>

#include <iostream>

namespace {

int report(const std::exception& error, int status) {
    std::cerr << "troupe-stub: " << troupe::server_stub::for_terminal(error.what()) << '\n';
    return status;
}

} // namespace

int main(int argc, char** argv) {
    using namespace troupe::server_stub;
    try {
        const boost::nowide::args in_utf8(argc, argv);
        const auto options = parse_options(argc, argv);
        return options ? run_program(*options) : 0;
    } catch (const Failure& failure) {
        return report(failure, failure.status());
    } catch (const std::exception& error) {
        return report(error, exit_failed);
    }
}
