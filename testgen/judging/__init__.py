"""Visual judging: how like its design each screen looks, by a model or by the `local` measure."""
