"""`runtimes install`, against a server of the test's own that stands in for the makers."""

import base64
import hashlib
import io
import json
import platform
import tarfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import unquote

import pytest
from conftest import NODE
from programs import CHAIN

IS_ARM = platform.machine() == "aarch64"
LINUX = "linux-arm64" if IS_ARM else "linux-x64"
NIGHTLY = "v27.0.0-nightly20270102abc"


def archive(files, compression):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=f"w:{compression}") as tar:
        for name, text in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(text)
            tar.addfile(entry, io.BytesIO(text.encode()))
    return data.getvalue()


def build(version):
    return f'#!/bin/sh\n# {version}\nexec "{NODE}" "$@"\n'


class Makers:
    def __init__(self, address, files, asked):
        self.address, self.files, self.asked = address, files, asked

    def publish_node(self, version, folder="dist", date="2027-01-01", files=(LINUX,), text=None):
        index = json.loads(self.files.get(f"/{folder}/index.json", "[]"))
        index.append({"version": version, "date": date, "files": files})
        name = f"node-{version}-{LINUX}"
        data = archive({"../escaped": "", f"{name}/bin/node": text or build(version)}, "xz")
        sums = f"{'0' * 64}  other.zip\n{hashlib.sha256(data).hexdigest()}  {name}.tar.xz\n"
        self.files[f"/{folder}/index.json"] = json.dumps(index).encode()
        self.files[f"/{folder}/{version}/SHASUMS256.txt"] = sums.encode()
        self.files[f"/{folder}/{version}/{name}.tar.xz"] = data
        return f"/{folder}/{version}/{name}.tar.xz"

    def publish_package(self, name, version, member):
        manifest = {"name": name, "version": version}
        files = {"package/package.json": json.dumps(manifest), f"package/{member}": build(version)}
        data = self.files[f"/npm/{name}-{version}.tgz"] = archive(files, "gz")
        manifest["dist"] = {
            "tarball": f"{self.address}/npm/{name}-{version}.tgz",
            "integrity": "sha512-" + base64.b64encode(hashlib.sha512(data).digest()).decode(),
        }
        versions = json.loads(self.files.get(f"/npm/{name}", "{}")).get("versions", {})
        listing = {"name": name, "versions": versions | {version: manifest}}
        self.files[f"/npm/{name}"] = json.dumps(
            listing | {"dist-tags": {"latest": version}}
        ).encode()


@pytest.fixture
def makers(cli):
    files, asked = {}, []

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            asked.append(path := unquote(self.path))
            self.send_response(200 if path in files else 404)
            self.end_headers()
            self.wfile.write(files.get(path, b""))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=partial(server.serve_forever, 0.02)).start()
        address = f"http://127.0.0.1:{server.server_port}"
        kept = {k: v for k, v in cli.environment.items() if not k.lower().startswith("npm_config")}
        cli.environment = kept | {
            "NODEJS_ORG_MIRROR": f"{address}/dist/",
            "NODEJS_NIGHTLY_MIRROR": f"{address}/nightly",
            "npm_config_userconfig": str(
                cli.folder / cli.write("npmrc", f"registry={address}/npm/")
            ),
            "npm_config_cache": str(cli.folder / "npm-cache"),
            "npm_config_update_notifier": "false",
            "no_proxy": "127.0.0.1",
        }
        yield Makers(address, files, asked)
        server.shutdown()


def installed(cli, name):
    """The version that is there."""
    file = cli.folder / "data/tickwise/runtimes" / name / "bin" / name.partition("@")[0]
    return file.read_text().splitlines()[1].removeprefix("# ") if file.exists() else None


@pytest.mark.parametrize(
    ("name", "version"),
    [
        ("node", "v22.22.1"),
        ("node@2", "v2.0.0"),
        ("node@22.2", "v22.2.10"),
        ("node@22.2.9", "v22.2.9"),
        ("node@nightly", NIGHTLY),
    ],
)
def test_the_newest_node_that_fits_is_installed_and_found(cli, makers, name, version):
    for each in ("v2.0.0", "v22.2.10", "v22.22.1", "v22.2.9"):
        makers.publish_node(each)
    makers.publish_node("v23.0.0", files=["win-x64-exe"])
    makers.publish_node(NIGHTLY, "nightly", date="2027-01-02")
    makers.publish_node("v27.0.0-nightly20270101fff", "nightly")
    assert cli("runtimes", "install", name).returncode == 0
    assert installed(cli, name) == version
    assert not list(cli.folder.glob("**/escaped"))
    assert cli("diff", f"--runtime={name}", cli.write("a.js", CHAIN)).returncode == 0


def test_installing_again_gets_only_what_is_newer_and_sound(cli, makers):
    def install():
        result = cli("runtimes", "install", "node@7")
        return result.returncode, installed(cli, "node@7"), result.stderr

    assert install()[:2] == (2, None)
    first = makers.publish_node("v7.0.0")
    assert install()[:2] == install()[:2] == (0, "v7.0.0")
    assert makers.asked.count(first) == 1

    makers.files[makers.publish_node("v7.1.0")] = makers.files[first]
    *state, said = install()
    assert (state, "checksum" in said) == ([2, "v7.0.0"], True)
    makers.publish_node("v7.2.0", text="#!/bin/sh\necho 'needs a newer libc' >&2; exit 1")
    *state, said = install()
    assert (state, "needs a newer libc" in said) == ([2, "v7.0.0"], True)
    makers.publish_node("v7.3.0")
    assert install()[:2] == (0, "v7.3.0")

    makers.files["/dist/index.json"] = b"<html>"
    *state, said = install()
    assert (state, "may not be the newest" in said) == ([0, "v7.3.0"], True)


@pytest.mark.parametrize(
    ("program", "package", "member"),
    [
        ("bun", "@oven/bun-linux-aarch64" if IS_ARM else "@oven/bun-linux-x64", "bin/bun"),
        ("deno", f"@deno/{LINUX}-glibc", "deno"),
    ],
)
def test_bun_and_deno_come_from_the_users_registry(cli, makers, program, package, member):
    for version in ("1.3.11", "1.3.9", "1.5.0"):
        makers.publish_package(program, version, "unused")
        makers.publish_package(package, version, member)
    for name, version in {program: "1.5.0", f"{program}@1.3": "1.3.11"}.items():
        result = cli("runtimes", "install", name)
        assert (result.returncode, installed(cli, name)) == (0, version), result.stderr
    missing = cli("runtimes", "install", f"{program}@9")
    assert (missing.returncode, f"{program}@9" in missing.stderr) == (2, True)
