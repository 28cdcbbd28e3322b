"""Where everything stands: the energy, the sampler, verification and the lock."""
