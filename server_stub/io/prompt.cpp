#include "server_stub/io/prompt.hpp"

#include "server_stub/failure.hpp"

#include <fmt/core.h>

#include <langinfo.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cwchar>
#include <string_view>
#include <utility>

namespace troupe::server_stub {
namespace {

/// libedit follows the locale, and the plugin wants UTF-8 whatever that is.
EditLine* open_editor() {
    if (std::setlocale(LC_CTYPE, "") == nullptr ||
        std::string_view(nl_langinfo(CODESET)) != "UTF-8") {
        static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));
    }
    return el_init("troupe-stub", stdin, stdout, stderr);
}

int window_columns() {
    constexpr int usual = 80;
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : usual;
}

int width_of(std::wstring_view text) {
    int width = 0;
    for (const wchar_t character : text) {
        width += std::max(wcwidth(character), 0);
    }
    return width;
}

int width_of(const std::string& text) {
    std::wstring wide(text.size(), L'\0');
    static_cast<void>(std::mbstowcs(wide.data(), text.c_str(), wide.size()));
    return width_of(wide);
}

termios editing_modes{};

/// After Ctrl-Z and `fg`, the shell has left the terminal in modes of its own.
void restore_editing_modes(int /*signal*/) {
    const int interrupted_error = errno;
    tcsetattr(STDIN_FILENO, TCSANOW, &editing_modes);
    errno = interrupted_error;
}

void send(const std::string& sequence) {
    static_cast<void>(std::fputs(sequence.c_str(), stdout));
    static_cast<void>(std::fflush(stdout));
}

} // namespace

Prompt::Prompt(Output& output, InputFile::Wait wait)
    : output_(output), wait_(std::move(wait)), history_(history_init(), history_end),
      editor_(open_editor(), el_end) {
    if (!history_ || !editor_) {
        throw Failure(exit_failed, "cannot set up the prompt");
    }
    constexpr int lines_remembered = 1000;
    HistEvent unused{};
    history(history_.get(), &unused, H_SETSIZE, lines_remembered);
    history(history_.get(), &unused, H_SETUNIQUE, 1);
    el_set(editor_.get(), EL_CLIENTDATA, this);
    el_set(editor_.get(), EL_EDITOR, "emacs");
    el_set(editor_.get(), EL_HIST, history, history_.get());
    el_set(editor_.get(), EL_PROMPT, label_of);
    el_set(editor_.get(), EL_GETCFN, read_key);
    take_terminal();
    tcgetattr(STDIN_FILENO, &editing_modes);
    std::signal(SIGCONT, restore_editing_modes);
}

Prompt::~Prompt() {
    std::signal(SIGCONT, SIG_DFL);
}

std::optional<std::string> Prompt::read_line(std::string label) {
    label_ = std::move(label);
    output_.flush();
    output_.set_overlay(this);
    int count = 0;
    const char* typed = el_gets(editor_.get(), &count);
    take_terminal();
    output_.set_overlay(nullptr);
    if (exception_) {
        std::rethrow_exception(exception_);
    }
    // Without its newline the line was broken off, and half a command can do harm.
    const std::string_view line = typed != nullptr ? typed : "";
    if (!line.ends_with('\n')) {
        output_.write_line("");
        return std::nullopt;
    }
    return std::string(line.substr(0, line.size() - 1));
}

void Prompt::remember(const std::string& line) {
    HistEvent unused{};
    history(history_.get(), &unused, H_ENTER, line.c_str());
}

Prompt& Prompt::owner_of(EditLine* editor) {
    void* owner = nullptr;
    el_get(editor, EL_CLIENTDATA, &owner);
    return *static_cast<Prompt*>(owner);
}

char* Prompt::label_of(EditLine* editor) {
    return owner_of(editor).label_.data();
}

int Prompt::read_key(EditLine* editor, wchar_t* key) {
    Prompt& prompt = owner_of(editor);
    try {
        const auto next = prompt.next_key();
        *key = next.value_or(L'\0');
        return next ? 1 : 0;
    } catch (...) {
        prompt.exception_ = std::current_exception();
        return 0;
    }
}

std::optional<wchar_t> Prompt::next_key() {
    constexpr auto invalid = static_cast<std::size_t>(-1);
    constexpr auto incomplete = static_cast<std::size_t>(-2);
    std::mbstate_t state{};
    while (wait_(STDIN_FILENO)) {
        follow_window_size();
        char byte = 0;
        const auto count = read(STDIN_FILENO, &byte, 1);
        if (count < 0 && (errno == EAGAIN || errno == EINTR)) {
            continue;
        }
        if (count <= 0) {
            break;
        }
        wchar_t key = 0;
        const auto length = std::mbrtowc(&key, &byte, 1, &state);
        if (length == invalid) {
            state = {};
        } else if (length != incomplete) {
            return key;
        }
    }
    return std::nullopt;
}

// libedit gives the terminal back between lines. Keys typed ahead would then be echoed twice, and
// a Ctrl-D among them would be lost.
void Prompt::take_terminal() {
    el_set(editor_.get(), EL_PREP_TERM, 1);
}

// libedit would do this on SIGWINCH, but its signal handling signals the whole process group.
void Prompt::follow_window_size() {
    const int before = std::exchange(columns_, window_columns());
    if (before != columns_ && before != 0) {
        hide();
        el_resize(editor_.get());
        show();
    }
}

void Prompt::hide() {
    const LineInfoW* line = el_wline(editor_.get());
    const int cursor = width_of(label_) + width_of(std::wstring_view(line->buffer, line->cursor));
    const int rows_above = cursor / window_columns();
    send((rows_above > 0 ? fmt::format("\x1b[{}A", rows_above) : "") + "\r\x1b[J");
}

void Prompt::show() {
    el_set(editor_.get(), EL_REFRESH);
}

} // namespace troupe::server_stub
