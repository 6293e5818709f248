#include "tests/support/temporary_folder.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>
#include <system_error>

namespace troupe::tests {
namespace {

namespace fs = std::filesystem;

/// Holds all folders of the running test case. Empty until one is needed.
fs::path& test_case_folder() {
    static fs::path folder;
    return folder;
}

fs::path make_unique_folder(const fs::path& prefix) {
    std::string name = prefix.string() + "XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::system_error(errno, std::generic_category(), name);
    }
    return name;
}

} // namespace

TemporaryFolder::TemporaryFolder() {
    if (test_case_folder().empty()) {
        test_case_folder() = make_unique_folder(fs::temp_directory_path() / "troupe-test-");
    }
    path_ = make_unique_folder(test_case_folder() / "");
}

void TemporaryFolder::write(const std::string& name, std::string_view bytes) const {
    fs::create_directories((path_ / name).parent_path());
    std::ofstream file(path_ / name, std::ios::binary);
    if (!(file << bytes << std::flush)) {
        throw std::runtime_error("Cannot write " + name);
    }
}

std::string TemporaryFolder::read(const std::string& name) const {
    return read_file(path_ / name);
}

bool TemporaryFolder::has(const std::string& name) const {
    return fs::exists(path_ / name);
}

std::vector<std::string> TemporaryFolder::list(const std::string& folder) const {
    std::vector<std::string> names;
    if (has(folder)) {
        for (const auto& entry : fs::directory_iterator(path_ / folder)) {
            names.push_back(entry.path().filename());
        }
    }
    std::ranges::sort(names);
    return names;
}

std::string read_file(const fs::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw std::runtime_error("Cannot read " + path.string());
    }
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

void finish_temporary_folders(bool passed) {
    fs::path& folder = test_case_folder();
    if (folder.empty()) {
        return;
    }
    if (passed) {
        fs::remove_all(folder);
    } else {
        std::cerr << "The failed test's files are in " << folder.string() << '\n';
    }
    folder.clear();
}

} // namespace troupe::tests
