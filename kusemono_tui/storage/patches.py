"""A state as its difference from the one before. It is made before each frame, so it is coarse."""

_BLOCK = 256
_REACH = 2048  # how far a block is looked for, after something has been inserted before it

Patch = list[tuple[bytes, int, int]]  # new bytes, and then a span of the old ones


def patch_for(old: bytes, new: bytes) -> Patch:
    patch: Patch = []
    added, start, end, at = b"", 0, 0, 0  # `at` is how much of the new is accounted for
    while end < len(old):
        # Most of a state stands still, so the stride doubles until it meets a change.
        stride = _BLOCK
        while stride >= _BLOCK and end < len(old):
            if new.startswith(block := old[end : end + stride], at):
                end, at, stride = end + len(block), at + len(block), stride * 2
            else:
                stride //= 4
        patch.append((added, start, end))
        added, found = b"", -1
        for start in range(end + _BLOCK, len(old), _BLOCK):
            expected = at + start - end
            block = old[start : start + _BLOCK]
            if (found := new.find(block, max(at, expected - _REACH), expected + _REACH)) >= 0:
                break
        if found < 0:
            break
        added, end, at = new[at:found], start, found
    return [*patch, (new[at:], 0, 0)]


def patched(old: bytes, patch: Patch) -> bytes:
    return b"".join([added + old[start:end] for added, start, end in patch])
