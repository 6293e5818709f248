#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace troupe::tests {

/// A fresh folder that lasts until the test case ends, and is kept if the test case failed.
class TemporaryFolder {
public:
    TemporaryFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// The full path of `name`, as a flag or a C function takes it.
    [[nodiscard]] std::string file(const std::string& name) const { return path_ / name; }

    /// Makes the folders on the way.
    void write(const std::string& name, std::string_view bytes) const;
    [[nodiscard]] std::string read(const std::string& name) const;
    [[nodiscard]] bool has(const std::string& name) const;
    /// The sorted names in `folder`. Empty if it does not exist.
    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const;

private:
    std::filesystem::path path_;
};

/// Throws if the file cannot be read.
std::string read_file(const std::filesystem::path& path);

/// Deletes the folders of the test case that ended or, if it failed, says where they are.
void finish_temporary_folders(bool passed);

} // namespace troupe::tests
