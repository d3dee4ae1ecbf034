"""An evening that runs here, on the network: new, resumed or taken over."""
