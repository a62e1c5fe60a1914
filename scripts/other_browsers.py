"""Find and start WebKit and Firefox. Run as a script, it installs what is missing, or says what to install."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from selenium import webdriver

from .chromium import first_program, has_korean_font, is_root

# Debian has no geckodriver, so conda-forge's is put beside the Python packages.
GECKO_HOME = Path(sys.prefix) / "geckodriver"
# All traffic that is not for this machine also goes to a closed port: see `start_firefox`.
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,  # no DNS over HTTPS
    "toolkit.telemetry.enabled": False,
}


def find_firefox() -> str | None:
    return first_program(os.environ.get("PIGPILE_FIREFOX"), "firefox-esr", "firefox")


def find_geckodriver() -> str | None:
    return shutil.which("geckodriver") or shutil.which("geckodriver", path=GECKO_HOME / "bin")


def start_firefox(closed_port: int) -> webdriver.Firefox:
    options = webdriver.FirefoxOptions()
    options.binary_location = find_firefox()
    options.add_argument("-headless")
    proxy = {"network.proxy.type": 1}
    for scheme in ("http", "ssl"):
        proxy |= {f"network.proxy.{scheme}": "127.0.0.1", f"network.proxy.{scheme}_port": closed_port}
    for name, value in (QUIET_FIREFOX | proxy).items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(find_geckodriver()))


def start_webkit() -> webdriver.WebKitGTK:
    """The driver starts its own MiniBrowser, which needs a display and asks the network for nothing by itself."""
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), service_args=["--host=127.0.0.1"])
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def missing_packages() -> list[str]:
    """By their names in Debian."""
    found = {
        "firefox-esr": find_firefox(),
        "webkit2gtk-driver": shutil.which("WebKitWebDriver"),
        "xvfb": shutil.which("xvfb-run"),
        "xauth": shutil.which("xauth"),
        "fonts-noto-cjk": has_korean_font(),
    }
    return [package for package, is_there in found.items() if not is_there]


def install() -> None:
    if sys.platform != "linux":
        sys.exit("`make browsers` drives WebKitGTK, which needs Linux. Run it in a Debian virtual machine.")
    if missing_packages() and is_root() and shutil.which("apt-get"):
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], env=quiet)
        subprocess.run(["apt-get", "install", "-y", "-qq", *missing_packages()], env=quiet)
    if not find_geckodriver() and shutil.which("micromamba"):
        subprocess.run(["micromamba", "create", "-q", "-y", "-p", GECKO_HOME, "-c", "conda-forge", "geckodriver"])
    advice = []
    packages = " ".join(missing_packages())
    if packages:
        advice.append(f"Install these Debian packages, or your system's own: sudo apt-get install {packages}")
    if not find_geckodriver():
        advice.append("Put Mozilla's geckodriver on PATH, or micromamba, with which it is fetched from conda-forge.")
    if advice:
        sys.exit("\n".join(["`make browsers` needs more programs.", *advice]))


if __name__ == "__main__":
    install()
