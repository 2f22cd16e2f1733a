use serde::{Deserialize, Serialize, Serializer};
use serde_json::json;
use sutja_baseball::Refusal;

/// Why a call failed. The names are part of the API.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    MalformedJson,
    MissingToken,
    WrongToken,
    UnknownDuel,
    UnknownCall,
    WrongMethod,
    SlowRequest,
    DuelFull,
    NotStarted,
    OutOfTurn,
    TurnUsed,
    DuelOver,
    NotOver,
    NoOpponent,
    SecretChosen,
    ExpiredDuel,
    BodyTooLarge,
    BadField,
    BadRules,
    NicknameTooLong,
    WrongLength,
    NotDigits,
    AlreadyTried,
    RepeatedDigit,
    DigitLeftOut,
    LeadingZero,
    TooManyDuels,
    TooManyRequests,
    TooManyStreams,
    DamagedDuel,
    Unavailable,
    NotHost,
    NotPlayer,
    Removed,
    KnowsSecret,
    UnknownRoom,
    RoomLocked,
    RoomFull,
    WrongGame,
    WrongRound,
    RoundRunning,
    RoundOver,
    GameOver,
    MovesDiffer,
    ExpiredRoom,
    BadCode,
    IllegalMove,
    TooFast,
    TooManyRooms,
    TooManyCodes,
    DamagedRoom,
}

const REFUSALS: [(Refusal, Code); 6] = [
    (Refusal::WrongLength, Code::WrongLength),
    (Refusal::NotDigits, Code::NotDigits),
    (Refusal::AlreadyTried, Code::AlreadyTried),
    (Refusal::RepeatedDigit, Code::RepeatedDigit),
    (Refusal::DigitLeftOut, Code::DigitLeftOut),
    (Refusal::LeadingZero, Code::LeadingZero),
];

impl Code {
    /// The HTTP status, and the cause in a few words.
    fn meaning(self) -> (u16, &'static str) {
        match self {
            Self::MalformedJson => (400, "The body is not JSON"),
            Self::MissingToken => (401, "This call needs a seat's token"),
            Self::WrongToken => (401, "The token belongs to no seat"),
            Self::UnknownDuel => (404, "There is no such duel"),
            Self::UnknownCall => (404, "There is no such call"),
            Self::WrongMethod => (405, "The call does not take this method"),
            Self::SlowRequest => (408, "The body took too long to arrive"),
            Self::DuelFull => (409, "Both seats are taken"),
            Self::NotStarted => (409, "The opponent has no secret yet"),
            Self::OutOfTurn => (409, "It is not that turn"),
            Self::TurnUsed => (409, "That turn was used for another guess"),
            Self::DuelOver => (409, "The duel is over"),
            Self::NotOver => (409, "The duel is not over"),
            Self::NoOpponent => (409, "Nobody joined this duel"),
            Self::SecretChosen => (409, "This seat has another secret"),
            Self::ExpiredDuel => (410, "The duel was idle for too long"),
            Self::BodyTooLarge => (413, "The body is too large"),
            Self::BadField => (422, "A field is missing or of the wrong kind"),
            Self::BadRules => (422, "The rules cannot be played"),
            Self::NicknameTooLong => (422, "A nickname has at most 20 characters"),
            Self::WrongLength => (422, "The number has the wrong length"),
            Self::NotDigits => (422, "The number has something other than digits"),
            Self::AlreadyTried => (422, "The guess was already tried"),
            Self::RepeatedDigit => (422, "The number repeats a digit"),
            Self::DigitLeftOut => (422, "The number has a digit that the rules leave out"),
            Self::LeadingZero => (422, "The number begins with 0"),
            Self::TooManyDuels => (429, "This address has made too many duels"),
            Self::TooManyRequests => (429, "This caller has made too many requests"),
            Self::TooManyStreams => (429, "This caller has too many open streams"),
            Self::DamagedDuel => (500, "The stored duel cannot be read"),
            Self::Unavailable => (503, "The database does not answer"),
            Self::NotHost => (403, "Only the host may do this"),
            Self::NotPlayer => (403, "The host has not joined as a player"),
            Self::Removed => (403, "The host removed this player"),
            Self::KnowsSecret => (403, "The host typed this round's secret"),
            Self::UnknownRoom => (404, "There is no such room"),
            Self::RoomLocked => (409, "The room is locked"),
            Self::RoomFull => (409, "The room is full"),
            Self::WrongGame => (409, "The room plays another game"),
            Self::WrongRound => (409, "It is not that round"),
            Self::RoundRunning => (409, "A round is still running"),
            Self::RoundOver => (409, "The round is over"),
            Self::GameOver => (409, "This player's game is over"),
            Self::MovesDiffer => (409, "The moves do not follow those that were sent"),
            Self::ExpiredRoom => (410, "The room was idle for too long"),
            Self::BadCode => (422, "A room's code has six digits"),
            Self::IllegalMove => (422, "A move is illegal"),
            Self::TooFast => (422, "There are more than 15 moves for each second played"),
            Self::TooManyRooms => (429, "This address has made too many rooms"),
            Self::TooManyCodes => (429, "This address has tried too many wrong codes"),
            Self::DamagedRoom => (500, "The stored room cannot be read"),
        }
    }

    pub fn status(self) -> u16 {
        self.meaning().0
    }

    /// Whether the same call may succeed later.
    pub fn is_passing(self) -> bool {
        matches!(
            self,
            Self::Unavailable | Self::TooManyRequests | Self::SlowRequest
        )
    }

    /// The rules' own refusal, if that is what this is.
    pub fn refusal(self) -> Option<Refusal> {
        let (refusal, _) = REFUSALS.into_iter().find(|(_, code)| *code == self)?;
        Some(refusal)
    }

    /// A problem that also names the offending part. `detail` must hold no secret.
    pub fn because(self, detail: impl Into<String>) -> Problem {
        Problem {
            code: self,
            detail: Some(detail.into()),
        }
    }
}

/// It is written as RFC 9457 problem details. A page reads only the code, and so carries no titles.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Problem {
    pub code: Code,
    #[serde(skip)]
    pub detail: Option<String>,
}

impl Serialize for Problem {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (status, title) = self.code.meaning();
        let name = serde_json::to_string(&self.code).unwrap_or_default();
        let details = json!({
            "type": format!("urn:sutja:problem:{}", name.trim_matches('"')),
            "title": title,
            "status": status,
            "detail": self.detail.clone().unwrap_or(format!("{title}.")),
            "code": self.code,
        });
        details.serialize(serializer)
    }
}

impl From<Code> for Problem {
    fn from(code: Code) -> Self {
        Self { code, detail: None }
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let known = REFUSALS.into_iter().find(|(known, _)| *known == refusal);
        known.map_or(Code::DuelOver, |(_, code)| code).into()
    }
}
