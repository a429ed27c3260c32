"""The real `peiban` command on gpiozero's mock pins. A line of input is a trembling double tap."""

import os
import threading

import gpiozero

from peiban.cli.main import main


def finger():
    while os.read(0, 1):
        pin = gpiozero.Device.pin_factory.pin(17)
        for _ in range(2):
            pin.drive_low()
            pin.drive_high()


if __name__ == "__main__":
    os.environ["GPIOZERO_PIN_FACTORY"] = "mock"
    threading.Thread(target=finger, daemon=True).start()
    main()
