"""Who may direct NPCs, with real clients."""

from harness import WITH_CLIENTS, Client, GameTest, Server

PASSWORD = "sesame77"
RANKS = {
    "troupe_rank_director": "npc",
    "troupe_password_director": PASSWORD,
    "troupe_rank_guest": "wave",
    "troupe_password_guest": "welcome",
    "troupe_rank_trusted": "kick, npc",
    "sv_floodProtect": 0,
    "sv_reconnectlimit": 0,
    "sv_zombietime": 0,
}
LOGIN = f"npc login director {PASSWORD}"
REFUSAL = "You need the npc permission"


def may_direct(client: Client) -> bool:
    return REFUSAL not in client.ask("npc slots", f"{REFUSAL}|NPCs with a body")


class Ranks(GameTest):
    def start(self, **cvars: object) -> tuple[Server, Client]:
        server = self.start_server(cvars={**RANKS, **cvars}, speed=WITH_CLIENTS)
        return server, self.start_client(server)

    def test_with_nothing_set_nobody_may_direct_whatever_the_client_claims(self) -> None:
        server = self.start_server(cvars={"sv_floodProtect": 0}, speed=WITH_CLIENTS)
        client = self.start_client(server, "console", connect=False)
        claims = {"ip": "localhost", "rank": "director", "troupe_rank_director": "npc"}
        client.command(*(f"setu {key} {value}" for key, value in claims.items()))
        client.join()
        self.assertFalse(may_direct(client))
        client.ask('npc login director ""', "Wrong rank or password")
        client.ask('npc login "" ""', "Wrong rank or password")
        userinfo = r"\ip\localhost\name\console\rank\director"
        client.ask(f'cmd userinfo "{userinfo}"; npc list', REFUSAL)
        client.ask("npc grant 0 director", REFUSAL)
        self.assertEqual(client.slot().rank, None)

    def test_login_logout_grant_and_revoke(self) -> None:
        server, client = self.start()
        self.assertFalse(may_direct(client))
        client.ask("npc login guest welcome", "lacks the npc permission")
        self.assertFalse(may_direct(client))
        client.ask('npc login trusted ""', "Wrong rank or password")

        client.ask(LOGIN, "You are logged in")
        self.assertTrue(may_direct(client))
        client.ask("npc grant 0 trusted", "console")
        self.assertEqual(client.slot().rank, "director")
        client.ask("npc logout", "You are logged out")
        self.assertFalse(may_direct(client))

        self.assertIn("no rank nobody", server.npc("grant 0 nobody"))
        self.assertIn("no player in slot 5", server.npc("grant 5 trusted"))
        server.npc("grant 0 trusted")
        self.assertTrue(may_direct(client))
        server.npc("revoke 0")
        self.assertFalse(may_direct(client))

        server.npc("grant 0 trusted")
        server.command("set troupe_rank_trusted kick")
        self.assertFalse(may_direct(client))

    def test_a_login_survives_maps_but_not_a_reconnect_or_another_player(self) -> None:
        server, client = self.start()
        client.ask(LOGIN, "You are logged in")
        since = client.mark()
        server.change_map("oa_dm2")
        client.wait_until_in_game(since)
        self.assertTrue(may_direct(client))
        server.command("map_restart 0")
        client.catch_up()
        self.assertTrue(may_direct(client))

        client.join()
        self.assertFalse(may_direct(client))

        client.ask(LOGIN, "You are logged in")
        slot = client.slot().slot
        client.kill()
        server.command(f"clientkick {slot}")
        server.until(lambda: not server.occupants(), "the slot was free")
        successor = self.start_client(server)
        self.assertEqual(successor.slot().slot, slot)
        self.assertFalse(may_direct(successor))

        # A server that stops tells the game of no disconnects.
        server.command("killserver", "map oa_dm1")
        server.until(lambda: not server.players(), "the player was forgotten")

    def test_guessing_is_slowed_for_the_address(self) -> None:
        server = self.start_server(cvars=RANKS, speed=WITH_CLIENTS, cheats=True)
        client = self.start_client(server)

        def skip(seconds: int) -> None:
            server.command("fixedtime 5000", f"wait {seconds // 5 + 1}", "fixedtime 0")

        guess = "npc login director guess"
        client.ask("; ".join([guess] * 3 + [LOGIN]), "Too many wrong passwords. Wait 5 seconds")
        # The wait grows until it outlasts a reconnect, even on a slow machine.
        for wait in (10, 20, 40, 80):
            skip(wait // 2)
            client.ask(f"{guess}; {LOGIN}", f"Wait {wait} seconds")
        client.command("setu ip 10.1.2.3", "name Mallory")
        client.join()
        client.ask(LOGIN, "Too many wrong passwords")
        skip(80)
        client.ask(LOGIN, "You are logged in")

    def test_the_password_is_in_no_chat_and_no_log(self) -> None:
        server, client = self.start(g_gametype=3, g_logsync=1, logfile=2)
        listener = self.start_client(server, "Bob")
        logged_in = "You are logged in"
        for chat in ("say", "say_team", "tell 1", "vsay", "vtell 1", "SAY"):
            client.ask(f"{chat} /{LOGIN}", logged_in)
            client.ask(f'{chat} "{LOGIN}"', r"\+\+\+")
        client.chat(f"/{LOGIN}", logged_in)
        client.chat(f"/{LOGIN}", logged_in, box="messagemode2")
        for slip in (LOGIN, f"\\{LOGIN}", f" /{LOGIN}", f"/npc logn director {PASSWORD}"):
            client.chat(slip, r"\+\+\+")
        for pasted in (f'"/{LOGIN}"', f"'/{LOGIN}'", f"^7/{LOGIN}"):
            client.chat(pasted, r"\+\+\+")
        client.ask("npc logout", "You are logged out")
        for slip in ("npc logn director", "npc director", "say npc logn director"):
            client.ask(f"{slip} {PASSWORD}", r"\+\+\+")
        client.ask(f"npc login {PASSWORD} director", "Wrong rank or password")
        client.ask(f"npc login {PASSWORD}", "Write /npc login")

        client.chat("npcs are fun", "npcs are fun")
        listener.wait_for("Alice: npcs are fun")
        server.quit()
        logs = [(server.game_home / name).read_text() for name in ("games.log", "qconsole.log")]
        for text in (server.text(), client.text(), listener.text(), *logs):
            self.assertIn("npcs are fun", text)
            self.assertNotIn(PASSWORD, text)
