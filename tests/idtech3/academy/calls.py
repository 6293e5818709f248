"""Jedi Academy's numbers for the calls between engine and game, as far as the fakes use them."""


class Ask:
    """What the game asks of the engine."""

    PRINT = 0
    ERROR = 1
    REGISTER_CVAR = 5
    SET_CVAR = 7
    CVAR = 9
    WORD_COUNT = 10
    WORD = 11
    OPEN_FILE = 12
    READ_FILE = 13
    CLOSE_FILE = 15
    LOCATE_GAME_DATA = 17
    SEND_COMMAND = 19
    SET_CONFIGSTRING = 20
    CONFIGSTRING = 21
    USERINFO = 22
    SET_USERINFO = 23
    TRACE = 27
    TRACE_MODELS = 28
    POINT_CONTENTS = 29
    LINK = 34
    UNLINK = 35
    ENTITIES_IN_BOX = 36
    ALLOCATE_SLOT = 38
    FREE_SLOT = 39
    USER_COMMAND = 40
    ENTITY_TOKEN = 41
    LIST_FILES = 44
    SHARE_BUFFER = 78
    TAKE_BOT_MESSAGE = 260
    RUN_BOT_COMMAND = 261


class Call:
    """What the engine has the game do."""

    INIT = 0
    SHUTDOWN = 1
    CONNECT = 2
    BEGIN = 3
    DISCONNECT = 5
    CLIENT_COMMAND = 6
    THINK = 7
    FRAME = 8
    CONSOLE_COMMAND = 9
    BOT_FRAME = 10
    SPAWN_ENTITY = 12
    SCRIPT_SET = 14
    SCRIPT_USE = 21
    SCRIPT_REMOVE = 23
    WITH_POINTERS = 31  # One that Troupe does not know. The fake answers with its second word.
