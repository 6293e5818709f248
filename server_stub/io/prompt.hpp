#pragma once

#include "server_stub/io/input_file.hpp"
#include "server_stub/io/output.hpp"

#include <histedit.h>

#include <exception>
#include <memory>
#include <optional>
#include <string>

namespace troupe::server_stub {

/// Line editing and history on the terminal. Whatever is written to `output` while a line is being
/// typed appears above it.
class Prompt final : private Overlay {
public:
    /// `wait` runs the game between keys.
    Prompt(Output& output, InputFile::Wait wait);
    ~Prompt() override;
    Prompt(const Prompt&) = delete;
    Prompt& operator=(const Prompt&) = delete;

    /// Empty after Ctrl-D, or when `wait` gives up.
    std::optional<std::string> read_line(std::string label);
    /// Adds a line to the history, which is never written to disk.
    void remember(const std::string& line);

private:
    static Prompt& owner_of(EditLine* editor);
    static char* label_of(EditLine* editor);
    static int read_key(EditLine* editor, wchar_t* key);

    std::optional<wchar_t> next_key();
    void take_terminal();
    void follow_window_size();
    void hide() override;
    void show() override;

    Output& output_;
    InputFile::Wait wait_;
    std::string label_;
    int columns_ = 0;
    /// Carries an exception past libedit, which is C.
    std::exception_ptr exception_;
    std::unique_ptr<History, void (*)(History*)> history_;
    std::unique_ptr<EditLine, void (*)(EditLine*)> editor_;
};

} // namespace troupe::server_stub
