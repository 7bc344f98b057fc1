"""The network: a bag of features for each token, two bidirectional LSTM layers, and a head each for the action,
the roles and the flags."""

import torch
from torch import Tensor, nn

from labels import Labels

EMBEDDING = 96
HIDDEN = 112


class Encoder(nn.Module):
    """All of the network but the table of features."""

    def __init__(self, labels: Labels) -> None:
        super().__init__()
        self.lower = nn.LSTM(EMBEDDING, HIDDEN, bidirectional=True)
        self.upper = nn.LSTM(2 * HIDDEN, HIDDEN, bidirectional=True)
        self.dropout = nn.Dropout(0.2)
        self.words = nn.Linear(EMBEDDING, 2 * HIDDEN)
        # A role's logit is the sum of its own, of its kind's and of its side's, so that rare roles learn
        # from common ones.
        kinds = sorted({role.lower() for role in labels.roles})
        parts = [
            [role == other for other in labels.roles]
            + [role.lower() == kind for kind in kinds]
            + [role.islower() and role.upper() in labels.roles, role.isupper()]
            for role in labels.roles
        ]
        self.role_parts = nn.Buffer(torch.tensor(parts).float().T)
        self.roles = nn.Linear(2 * HIDDEN, len(self.role_parts))
        self.flags = nn.Linear(2 * HIDDEN, len(labels.flags))
        self.attention = nn.Linear(2 * HIDDEN, 1)
        self.actions = nn.Linear(6 * HIDDEN, len(labels.actions))
        nn.init.constant_(self.flags.bias, -7.0)
        # [flag, group]: which group each flag is in.
        self.groups = nn.Buffer(torch.block_diag(*(torch.ones(len(group), 1) for group in labels.flag_groups)))

    def forward(self, tokens: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Takes [token, message, embedding]. Gives the logits of each message's action and of each token's role,
        and each token's evidence for each flag. The evidence adds up over a message to the odds of that flag
        against no flag of its group."""
        tokens = self.dropout(tokens)
        lower = self.dropout(self.lower(tokens)[0])
        states = lower + self.dropout(self.upper(lower)[0])
        attended = (self.attention(states).softmax(0) * states).sum(0)
        # The words also reach the action directly, which helps where their order says little.
        pooled = torch.cat([attended, states.amax(0), self.words(tokens).relu().amax(0)], 1)
        return (
            self.actions(self.dropout(pooled)),
            self.roles(states) @ self.role_parts,
            (30 * torch.tanh(self.flags(states) / 30)).exp(),
        )


class Exported(nn.Module):
    """The network as the bot runs it, on one message. Its table is in bytes, with a scale for each row."""

    def __init__(self, table: Tensor, encoder: Encoder) -> None:
        super().__init__()
        scales = table.abs().amax(1) / 127 + 1e-12
        self.table = nn.Buffer((table / scales[:, None]).round().to(torch.int8))
        self.scales = nn.Buffer(scales)
        self.encoder = encoder

    def forward(self, features: Tensor, weights: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Takes the rows and the weights of each token's features, as [token, feature]. Gives chances."""
        tokens = (self.table[features].float() * (weights * self.scales[features])[:, :, None]).sum(1, keepdim=True)
        actions, roles, evidence = self.encoder(tokens)
        odds = evidence.sum(0)
        flags = odds / (1 + odds @ self.encoder.groups @ self.encoder.groups.T)
        return actions.softmax(1).reshape(-1), roles.softmax(2).reshape(-1), flags.reshape(-1)
