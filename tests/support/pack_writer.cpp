#include "tests/support/pack_writer.hpp"

#include "tests/support/process.hpp"

#include <stdexcept>

namespace troupe::tests {

// Python's writer, so that the library which reads packs is not its own witness.
void add_to_pack(const TemporaryFolder& folder, const std::string& pack, const std::string& member,
                 std::string_view bytes) {
    constexpr const char* program = R"(
import sys, zipfile
with zipfile.ZipFile(sys.argv[1], "a", zipfile.ZIP_DEFLATED) as pack:
    pack.writestr(sys.argv[2], sys.stdin.buffer.read()))";
    std::filesystem::create_directories((folder.path() / pack).parent_path());
    const Outcome outcome =
        run_program({"python3", "-c", program, folder.file(pack), member}, bytes);
    if (outcome.status != 0) {
        throw std::runtime_error("Cannot write " + pack + ":\n" + outcome.errors);
    }
}

} // namespace troupe::tests
